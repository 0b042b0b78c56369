#include "screen/scene.h"

void scene_play(struct scene *scene, const struct game_look *look, game_move move)
{
    const struct game_rules *rules = look->rules();
    /* A null move has no squares. */
    scene->has_last = game_is_legal(rules, &scene->pos, move);
    if (scene->has_last)
        scene->last = look->arrow(&scene->pos, move);
    rules->play(&scene->pos, move);
}

void scene_set(struct scene *scene, const struct game_look *look, const struct game_position *start,
               const game_move *moves, int count)
{
    *scene = (struct scene){
        .pos = *start, .valid = true, .start = start, .moves = moves, .move_count = count
    };
    for (int i = 0; i + 1 < count; i++)
        look->rules()->play(&scene->pos, moves[i]);
    if (count > 0)
        scene_play(scene, look, moves[count - 1]);
}
