#include "app/commands/commands.h"

#include "app/recording.h"
#include "app/report.h"
#include "app/telemetry.h"
#include "core/hash.h"
#include "core/text.h"
#include "os/clock.h"
#include "os/process.h"
#include "session/guest.h"
#include "session/match.h"

#include <string.h>

#define POLL_S 0.1
#define RECORDING_POLL_S (0.5 / TICK_HZ)

typedef struct {
    Guest *guest;
    ClientView view;
    int load;
    Track track;
    Level *level;
    bool records;
    Recorder *recorder;
    int recorded_load;
} Visit;

static Profile profile_of(const Options *options) {
    Profile profile = {.car_model = max_int(options->car_model, 0), .ready = true};
    text_copy(profile.name, sizeof profile.name, options->name ? options->name : "");
    profile.paint = paint_palette[hash_bytes(HASH_START, profile.name, strlen(profile.name)) % PAINT_COUNT];
    return profile;
}

static void load_round(Visit *visit) {
    visit->load = guest_track(visit->guest, &visit->track);
    if (visit->load != 0) {
        level_free(visit->level);
        visit->level = level_build(&visit->track);
        guest_load(visit->guest, visit->load, visit->level);
    }
}

static void read_view(Visit *visit) {
    const ClientView *view = &visit->view;
    int events_heard = view->event_count;
    guest_read(visit->guest, &visit->view);
    if (!visit->records || !view->playing) {
        return;
    }
    if (visit->recorded_load != view->load) {
        recorder_free(visit->recorder);
        visit->recorder = recording_start(&view->world);
        visit->recorded_load = view->load;
    }
    recording_follow(visit->recorder, view, events_heard);
}

// A late joiner watches one round and races the next, unless the server closes first.
static bool play_one_round(Visit *visit, Error *error) {
    const ClientView *view = &visit->view;
    while (!process_stop_requested()) {
        read_view(visit);
        if (view->playing && view->world.state.over && (view->seat >= 0 || view->status == CLIENT_ENDED)) {
            break;
        }
        if (view->status == CLIENT_ENDED) {
            *error = view->ending;
            return false;
        }
        if (view->load != visit->load) {
            load_round(visit);
        } else {
            clock_sleep_s(visit->records ? RECORDING_POLL_S : POLL_S);
        }
    }
    return true;
}

bool command_join(const Options *options, Error *error) {
    if (!options->headless) {
        return command_play(options, error);
    }
    Telemetry telemetry;
    if (!telemetry_open(&telemetry, options->telemetry_path, error)) {
        return false;
    }
    Arena arena = {0};
    Visit *visit = ARENA_NEW(&arena, Visit);
    visit->records = options->record_path != NULL;
    visit->guest = guest_start(options->address, (ClientDesc){.password = options->password,
                                                              .profile = profile_of(options),
                                                              .autopilot = options->autopilot,
                                                              .on_tick = telemetry_hook(&telemetry)});
    bool played = play_one_round(visit, error);
    guest_stop(visit->guest);
    if (played) {
        report_print(report_visit(&visit->view), options->json);
    }
    // What was seen before the server was lost is still worth having.
    played = recording_save(visit->recorder, options->record_path, error) && played;
    recorder_free(visit->recorder);
    level_free(visit->level);
    arena_free(&arena);
    return telemetry_close(&telemetry, error) && played;
}
