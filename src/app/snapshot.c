#include "app/snapshot.h"

#include "ui/style.h"

#include <stdio.h>

#define NOTICE_S 3.0f
#define NOTICE_FADE_S 0.25f
#define NOTICE_MARGIN 36.0f
// Clear of the row of prompts.
#define NOTICE_RISE 108.0f

static bool choose_path(Snapshot *snapshot) {
    for (int number = 1;; number++) {
        char name[32];
        snprintf(name, sizeof name, "picture-%04d.png", number);
        if (!file_player_path(FOLDER_DATA, name, snapshot->path, &snapshot->error)) {
            return false;
        }
        if (!file_exists(snapshot->path)) {
            return true;
        }
    }
}

static void save(void *context) {
    Snapshot *snapshot = context;
    snapshot->saved =
        choose_path(snapshot) && picture_save_png(snapshot->picture, snapshot->path, &snapshot->error);
    snapshot->done = true;
}

void snapshot_wait(Snapshot *snapshot) {
    if (!snapshot->saver) {
        return;
    }
    thread_join(snapshot->saver);
    snapshot->saver = NULL;
    arena_free(&snapshot->arena);
    snapshot->notice_s = NOTICE_S;
    if (!snapshot->saved) {
        log_line("%s", snapshot->error.message);
    }
}

static void draw_notice(const Snapshot *snapshot, Painter *painter) {
    char text[PATH_SIZE + 16];
    snprintf(text, sizeof text, "%s %s", snapshot->saved ? "Saved" : "Not saved:",
             snapshot->saved ? snapshot->path : snapshot->error.message);
    LabelStyle style = style_body(15, snapshot->saved ? COLOUR_TEXT : COLOUR_ALERT, ALIGN_CENTRE);
    style.max_width = painter->size.x - 2 * NOTICE_MARGIN;
    vec2s at = v2(painter->size.x / 2, painter->size.y - NOTICE_RISE);
    painter_begin(painter);
    painter->layer.opacity = ramp(0, NOTICE_FADE_S, snapshot->notice_s);
    style_notice(painter, at, style, text);
    painter_end(painter);
}

void snapshot_finish_frame(Snapshot *snapshot, Display *display, float elapsed_s) {
    snapshot->notice_s = fmaxf(snapshot->notice_s - elapsed_s, 0);
    if (snapshot->wanted || snapshot->done) {
        snapshot_wait(snapshot);
    }
    if (snapshot->wanted) {
        snapshot->wanted = false;
        snapshot->done = false;
        snapshot->notice_s = 0;
        snapshot->picture = display_capture(display, &snapshot->arena);
        snapshot->saver = thread_start(save, snapshot);
    }
    if (snapshot->notice_s > 0) {
        draw_notice(snapshot, display->painter);
    }
}
