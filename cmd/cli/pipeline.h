/*
 * The one pipeline of every bulk command: inputs are cut into records, workers handle them, and
 * results and messages come out in the order of the input, the same for any number of workers.
 */
#ifndef TABIYA_CLI_PIPELINE_H
#define TABIYA_CLI_PIPELINE_H

#include "cli/job.h"
#include "cli/rejects.h"

/* The tables that a verb needs in order to call cli_run. */
#define CLI_PIPELINE_OPTIONS cli_output_options, cli_jobs_options, cli_refusal_options

/* Runs the job over the inputs, reports what goes wrong, and returns the exit status. */
enum cli_exit cli_run(const struct cli_args *args, const struct cli_job *job);

#endif
