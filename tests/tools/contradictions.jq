# Sets the records of `analyze explore`, $ours, against those of the tables, $truth.
def contradicts($true):
    (.wdl and .wdl != $true.wdl)
    or (.dtm and (if .dtm_exact then .dtm != $true.dtm else .dtm < $true.dtm end))
    or (.at_least and $true.wdl == "loss")
    or (.at_most and $true.wdl == "win");

def count(condition): map(select(condition)) | length;

$ours | {
    contradictions: [range(length) as $i | .[$i] | select(contradicts($truth[$i])) | .fen],
    positions: length,
    wins: count(.wdl == "win"),
    losses: count(.wdl == "loss"),
    draws: count(.wdl == "draw"),
    bounds: count(.dtm_exact == false)
}
