#include "app/commands/commands.h"

#include "app/recording.h"
#include "app/report.h"
#include "app/telemetry.h"
#include "os/clock.h"
#include "os/process.h"
#include "session/cup.h"
#include "session/host.h"

#define POLL_S 0.1

typedef struct {
    bool json;
    cJSON *latest;
    Telemetry *telemetry;
    const char *record_path;
    Recorder *recorder; // of the round that is being played
    Recorder *finished; // of the last that was played to its end
} Results;

static void note_tick(void *context, const World *world, const WorldState *poses) {
    Results *results = context;
    telemetry_write(results->telemetry, world, poses);
    if (results->record_path) {
        results->recorder = results->recorder ? results->recorder : recording_start(world);
        recorder_add_step(results->recorder, world);
    }
}

// The round that is kept is the one that --json reports.
static void keep_recording(Results *results, const World *world) {
    recorder_add(results->recorder, world, &world->state);
    bool keeps = world->state.over || !results->finished;
    recorder_free(keeps ? results->finished : results->recorder);
    results->finished = keeps ? results->recorder : results->finished;
    results->recorder = NULL;
}

// People get every round's result as it comes. With --json there is one object, at the end, for the last.
static void note_result(void *context, const World *world) {
    Results *results = context;
    if (results->recorder) {
        keep_recording(results, world);
    }
    if (!results->json) {
        report_print(report_round(world), false);
        fflush(stdout);
    } else if (world->state.over || !results->latest) {
        cJSON_Delete(results->latest);
        results->latest = report_round(world);
    }
    // Or it would stay as large as its largest round had made it.
    process_return_free_memory();
}

static cJSON *report_cup(const Lobby *lobby) {
    CupTable table = cup_lobby_table(lobby);
    cJSON *rows = cJSON_CreateArray();
    for (const CupRow *row = table.rows; row < table.rows + table.count; row++) {
        cJSON *item = cJSON_CreateObject();
        cJSON_AddItemToArray(rows, item);
        cJSON_AddStringToObject(item, "name", row->entrant.driver.name);
        report_add_number(item, "points", row->points);
        cJSON *places = cJSON_AddArrayToObject(item, "places");
        for (int event = 0; event < table.events; event++) {
            cJSON_AddItemToArray(places, cJSON_CreateNumber(row->entrant.places.in[event]));
        }
    }
    return rows;
}

static void note_cup_result(void *context, const Lobby *lobby) {
    Results *results = context;
    cJSON *report = results->json ? results->latest : cJSON_CreateObject();
    cJSON_AddItemToObject(report, "cup", report_cup(lobby));
    if (!results->json) {
        report_print(report, false);
        fflush(stdout);
    }
}

// Each mode gets the laps that it would have alone, and must fit a track that was given.
static bool plan_turns(const Options *options, ServerDesc *server, Error *error) {
    Options alone = *options;
    Track track;
    for (int turn = 0; turn < options->turn_count; turn++) {
        alone.mode = options->turns[turn];
        if (turn > 0 && !options_track(&alone, DEFAULT_SEED, &track, error)) {
            return false;
        }
        int laps = turn > 0 ? options_rules(&alone, &track).laps : server->rules.laps;
        server->turns[server->turn_count++] = (Turn){alone.mode, laps};
    }
    return true;
}

static bool serve(const Options *options, const Track *track, Telemetry *telemetry, Error *error) {
    Results results = {.json = options->json, .telemetry = telemetry, .record_path = options->record_path};
    ServerDesc server = {
        .name = options->name ? options->name : "Nightshift server",
        .password = options->password,
        .rules = options_rules(options, track),
        .track = options->track_path ? track : NULL,
        .roll_seeds = !options->has_seed && !options->track_path,
        .start_with = options->start_with,
        .rounds = options->rounds,
        .results_s = options->results_s,
        .logs = true,
        .on_tick = {note_tick, &results},
        .on_result = note_result,
        .on_cup_result = note_cup_result,
        .result_context = &results,
    };
    server.rules.cup = options->cup;
    if (!plan_turns(options, &server, error)) {
        return false;
    }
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
    bool saved =
        recording_save(results.finished ? results.finished : results.recorder, options->record_path, error);
    recorder_free(results.recorder);
    recorder_free(results.finished);
    return saved;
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
