#include "app/commands/commands.h"

#include "app/recording.h"
#include "app/report.h"
#include "app/telemetry.h"
#include "os/process.h"
#include "session/match.h"

bool command_simulate(const Options *options, Error *error) {
    Track track;
    Telemetry telemetry;
    if (!options_track(options, DEFAULT_SEED, &track, error) ||
        !telemetry_open(&telemetry, options->telemetry_path, error)) {
        return false;
    }
    Level *level = level_build(&track);
    Setup setup = options_setup(options, &track, NULL);
    Match *match = match_create(level, &setup);
    const World *world = match_world(match);
    Recorder *recorder = options->record_path ? recording_start(world) : NULL;
    while (!world->state.over && !process_stop_requested()) {
        match_step(match, NULL);
        telemetry_write(&telemetry, world, &world->state);
        if (recorder) {
            recorder_add_step(recorder, world);
        }
    }

    cJSON *report = report_round(world);
    report_add_hash(report, "state_hash", world_hash(world));
    report_print(report, options->json);
    match_free(match);
    level_free(level);
    bool saved = recording_save(recorder, options->record_path, error);
    recorder_free(recorder);
    return telemetry_close(&telemetry, error) && saved;
}
