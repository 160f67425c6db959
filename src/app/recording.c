#include "app/recording.h"

#include "core/text.h"
#include "modes/modes.h"

Recorder *recording_start(const World *world) {
    const char *name = "";
    for (int i = 0; i < MODE_COUNT; i++) {
        name = modes[i] == world->setup.mode ? mode_names[i] : name;
    }
    return recorder_create(world, name);
}

const Mode *recording_mode(const Replay *replay) {
    int index = text_find(replay->label.mode_name, mode_names, MODE_COUNT);
    return index < 0 ? NULL : modes[index];
}

void recording_follow(Recorder *recorder, const ClientView *view, int events_heard) {
    recorder_add(recorder, &view->world, &view->shown);
    for (int i = max_int(events_heard, view->event_count - EVENT_LOG_SIZE); i < view->event_count; i++) {
        recorder_hear(recorder, &view->events[i % EVENT_LOG_SIZE]);
    }
}

bool recording_save(Recorder *recorder, const char *path, Error *error) {
    if (path && !recorder) {
        log_line("no round began, so %s was not written", path);
    }
    return !path || !recorder || replay_save(path, recorder_replay(recorder), error);
}
