#include "app/stage.h"

#include <string.h>

_Static_assert((int)GHOST_COUNT <= (int)MAX_PHANTOMS, "every ghost is drawn");

static void start_hud(Stage *stage) {
    hud_start(&stage->hud, game_world(stage->game), stage->rig.seat);
    memset(stage->ghosts_told_ms, 0, sizeof stage->ghosts_told_ms);
}

void stage_start(Stage *stage, CameraKind camera) {
    stage->started = true;
    stage->fingerprint = track_fingerprint(&game_world(stage->game)->level->track);
    stage->rig = (CameraRig){.kind = camera, .seat = game_seat(stage->game)};
    stage_jump(stage);
}

void stage_watch(Stage *stage, int seat) {
    game_watch(stage->game, seat);
    stage->rig.seat = game_seat(stage->game);
    start_hud(stage);
}

void stage_jump(Stage *stage) {
    stage->hearing = (Hearing){0};
    stage->rig.motion = (CameraMotion){0};
    start_hud(stage);
    effects_free(stage->effects);
    stage->effects = effects_create(game_world(stage->game));
    stage_follow(stage, 0);
}

void stage_clear(Stage *stage) {
    effects_free(stage->effects);
    game_free(stage->game);
    *stage = (Stage){0};
}

static const Ghost *ghost_here(const Stage *stage, GhostRole role) {
    const Ghost *ghost = stage->ghosts[role];
    return ghost && ghost_replay(ghost)->fingerprint == stage->fingerprint ? ghost : NULL;
}

static void tell_hud_of_ghosts(Stage *stage, const Level *level) {
    for (GhostRole role = 0; role < GHOST_COUNT; role++) {
        const Ghost *ghost = ghost_here(stage, role);
        if (ghost && ghost_time_ms(ghost) != stage->ghosts_told_ms[role]) {
            stage->ghosts_told_ms[role] = ghost_time_ms(ghost);
            ghosts_set_record(&stage->hud, ghost, level);
        }
    }
}

static void feel(Stage *stage, const Event *event) {
    const int seats[] = {event->seat, event->other};
    for (int i = 0; i < COUNT_OF(seats) && event->type == EVENT_IMPACT; i++) {
        if (seats[i] >= 0 && seats[i] < MAX_SEATS) {
            stage->hit_mps[seats[i]] = fmaxf(stage->hit_mps[seats[i]], event->value / 100.0f);
        }
    }
}

void stage_follow(Stage *stage, float dt_s) {
    const World *world = game_world(stage->game);
    // Age the old notices first, or a slow frame would use up the new ones before they were seen.
    hud_advance(&stage->hud, world, dt_s);
    effects_follow(stage->effects, world, game_shown(stage->game), game_time_s(stage->game));
    memset(stage->hit_mps, 0, sizeof stage->hit_mps);
    for (Event event; game_next_event(stage->game, &event);) {
        hud_hear(&stage->hud, world, &event);
        hearing_hear(&stage->hearing, world, stage->rig.seat, &event);
        effects_hear(stage->effects, world, &event);
        feel(stage, &event);
    }
    // After the events, or a lap that has just become the ghost would be measured against itself.
    tell_hud_of_ghosts(stage, world->level);
    hearing_signal(&stage->hearing, hud_take_cue(&stage->hud));
    Camera before = stage->camera;
    stage->camera = camera_follow(&stage->rig, world, game_shown(stage->game), dt_s);
    stage->drift = drift_between(before, stage->camera, dt_s);
    hearing_follow(&stage->hearing, stage->camera, dt_s);
    stage->undrawn_s += dt_s;
    stage->unheard_s += dt_s;
}

void stage_draw_scene(Stage *stage, Display *display) {
    Moment moment = {
        .landscape = game_landscape(stage->game),
        .effects = stage->effects,
        .world = game_world(stage->game),
        .shown = game_shown(stage->game),
        .camera = stage->camera,
        .eye_velocity = camera_velocity(&stage->rig),
        .inspection = display->inspection,
        .drift = stage->drift,
        .seat = stage->rig.seat,
        .race_s = game_time_s(stage->game),
        .dt_s = stage->undrawn_s,
    };
    for (GhostRole role = 0; role < GHOST_COUNT; role++) {
        const Ghost *ghost = ghost_here(stage, role);
        if (ghost) {
            moment.phantoms[role] = ghosts_phantom(ghost, role, moment.world, moment.seat, moment.race_s);
        }
    }
    view_draw_round(display->view, &moment, display->quality, display->viewport);
    stage->undrawn_s = 0;
}

void stage_draw_hud(const Stage *stage, Painter *painter, const char *reset_key) {
    hud_draw(&stage->hud, painter, game_world(stage->game), game_shown(stage->game), game_time_s(stage->game),
             reset_key);
}
