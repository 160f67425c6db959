#include "app/commands/commands.h"

#include "app/report.h"
#include "app/telemetry.h"
#include "os/clock.h"
#include "os/process.h"
#include "session/host.h"

#define POLL_S 0.1

typedef struct {
    bool json;
    cJSON *latest;
} Results;

// People get every round's result as it comes. With --json there is one object, at the end, for the last.
static void note_result(void *context, const World *world) {
    Results *results = context;
    if (!results->json) {
        report_print(report_round(world), false);
        fflush(stdout);
    } else if (world->state.over || !results->latest) {
        cJSON_Delete(results->latest);
        results->latest = report_round(world);
    }
}

static bool serve(const Options *options, const Track *track, Telemetry *telemetry, Error *error) {
    Results results = {.json = options->json};
    ServerDesc server = {
        .name = options->name ? options->name : "Nightshift server",
        .password = options->password,
        .rules = options_rules(options, track),
        .track = options->track_path ? track : NULL,
        .roll_seeds = !options->has_seed && !options->track_path,
        .start_with = options->start_with,
        .rounds = options->rounds,
        .logs = true,
        .on_tick = telemetry_hook(telemetry),
        .on_result = note_result,
        .result_context = &results,
    };
    Host *host = host_start(server, (SocketDesc){.bind = options->bind, .port = options->port}, error);
    if (!host) {
        return false;
    }
    log_line("listening on UDP port %d", options->port);
    while (!host_is_done(host) && !process_stop_requested()) {
        clock_sleep_s(POLL_S);
    }
    host_stop(host);
    if (options->json) {
        report_print(results.latest ? results.latest : report_round(NULL), true);
    }
    return true;
}

bool command_server(const Options *options, Error *error) {
    Track track;
    Telemetry telemetry;
    if (!options_track(options, DEFAULT_SEED, &track, error) ||
        !telemetry_open(&telemetry, options->telemetry_path, error)) {
        return false;
    }
    bool served = serve(options, &track, &telemetry, error);
    return telemetry_close(&telemetry, error) && served;
}
