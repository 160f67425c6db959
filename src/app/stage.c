#include "app/stage.h"

#include "app/pane_frames.h"
#include "sim/pod.h"
#include "view/camera/pod.h"
#include "view/hud/name_tags.h"

#include <string.h>

_Static_assert((int)GHOST_COUNT <= (int)MAX_PHANTOMS, "every ghost is drawn");

static void start_hud(const Stage *stage, Pane *pane) {
    hud_start(&pane->hud, game_world(stage->game), pane->rig.seat);
    memset(pane->ghosts_told_ms, 0, sizeof pane->ghosts_told_ms);
}

void stage_start_panes(Stage *stage, const PaneDesc *panes, int count) {
    assert(count >= 1 && count <= MAX_PANES);
    stage->started = true;
    stage->fingerprint = track_fingerprint(&game_world(stage->game)->level->track);
    stage->pane_count = count;
    stage->enlarged = NULL;
    for (int i = 0; i < count; i++) {
        stage->panes[i].player = panes[i].player;
        stage->panes[i].rig = (CameraRig){.kind = panes[i].camera, .seat = panes[i].seat};
    }
    stage_jump(stage);
}

void stage_start(Stage *stage, CameraKind camera) {
    stage_start_panes(stage, &(PaneDesc){.seat = game_seat(stage->game), .camera = camera}, 1);
}

void stage_watch(Stage *stage, int seat) {
    game_watch(stage->game, seat);
    stage->panes[0].rig.seat = game_seat(stage->game);
    start_hud(stage, &stage->panes[0]);
}

void stage_jump(Stage *stage) {
    for (Pane *pane = stage->panes; pane < stage->panes + stage->pane_count; pane++) {
        pane->hearing = (Hearing){0};
        pane->rig.motion = (CameraMotion){0};
        start_hud(stage, pane);
    }
    effects_free(stage->effects);
    stage->effects = effects_create(game_world(stage->game));
    stage->beams.count = 0;
    stage_follow(stage, 0);
}

void stage_clear(Stage *stage) {
    effects_free(stage->effects);
    game_free(stage->game);
    memset(stage, 0, sizeof *stage);
}

static const Ghost *ghost_here(const Stage *stage, const Pane *pane, GhostRole role) {
    const Ghost *ghost = pane->ghosts[role];
    return ghost && ghost_replay(ghost)->fingerprint == stage->fingerprint ? ghost : NULL;
}

static void tell_hud_of_ghosts(const Stage *stage, Pane *pane, const Level *level) {
    for (GhostRole role = 0; role < GHOST_COUNT; role++) {
        const Ghost *ghost = ghost_here(stage, pane, role);
        if (ghost && ghost_time_ms(ghost) != pane->ghosts_told_ms[role]) {
            pane->ghosts_told_ms[role] = ghost_time_ms(ghost);
            ghosts_set_record(&pane->hud, ghost, level);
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

// After the events, or a lap that has just become the ghost would be measured against itself.
static void follow_pane(const Stage *stage, Pane *pane, float dt_s) {
    const World *world = game_world(stage->game);
    tell_hud_of_ghosts(stage, pane, world->level);
    hearing_signal(&pane->hearing, hud_take_cue(&pane->hud));
    Camera before = pane->camera;
    const WorldState *shown = game_shown(stage->game);
    shake_follow(&pane->shake, &shown->entities[pane->rig.seat], stage->hit_mps[pane->rig.seat], dt_s);
    pane->camera = shake_camera(&pane->shake, camera_follow(&pane->rig, world, shown, dt_s), pane->rig.kind,
                                stage->taste);
    pane->drift = drift_between(before, pane->camera, dt_s);
    hearing_hear_items(&pane->hearing, shown, pane->rig.seat);
    hearing_follow(&pane->hearing, pane->camera, dt_s);
}

void stage_follow(Stage *stage, float dt_s) {
    const World *world = game_world(stage->game);
    Pane *end = stage->panes + stage->pane_count;
    // Age the old notices first, or a slow frame would use up the new ones before they were seen.
    for (Pane *pane = stage->panes; pane < end; pane++) {
        hud_advance(&pane->hud, world, dt_s);
    }
    effects_follow(stage->effects, world, game_shown(stage->game), game_time_s(stage->game));
    memset(stage->hit_mps, 0, sizeof stage->hit_mps);
    for (Event event; game_next_event(stage->game, &event);) {
        for (Pane *pane = stage->panes; pane < end; pane++) {
            hud_hear(&pane->hud, world, &event);
            hearing_hear(&pane->hearing, world, pane->rig.seat, &event);
        }
        effects_hear(stage->effects, world, &event);
        beams_hear(&stage->beams, world, &event, game_time_s(stage->game));
        feel(stage, &event);
    }
    for (Pane *pane = stage->panes; pane < end; pane++) {
        follow_pane(stage, pane, dt_s);
    }
    stage->undrawn_s += dt_s;
    stage->unheard_s += dt_s;
}

bool stage_is_split(const Stage *stage) {
    return stage->pane_count > 1 && !stage->enlarged;
}

static Viewport window_of(const Painter *painter) {
    return (Viewport){.width = (int)lrintf(painter->size.x * painter->px_per_unit),
                      .height = (int)lrintf(painter->size.y * painter->px_per_unit)};
}

static Viewport cell_of(const Stage *stage, const Pane *pane, Viewport window) {
    return stage_is_split(stage) ? pane_grid(window, stage->pane_count).cells[pane - stage->panes] : window;
}

static Camera camera_in(const Stage *stage, const Pane *pane, Viewport cell) {
    Camera camera = stage_is_split(stage) ? pane_camera(pane->camera, cell) : pane->camera;
    if (seat_has_pod(game_world(stage->game), pane->rig.seat)) { // its aim stays in the middle
        camera.forward = pane->camera.forward;
        camera.up = pane->camera.up;
    }
    return camera;
}

// They are part of the picture, and stay when the HUD is hidden.
static void draw_veils(const Pane *pane, const Moment *moment, Painter *painter, Viewport cell) {
    const Entity *entity = &moment->shown->entities[moment->seat];
    if (!camera_pod_sight(&pane->rig, entity, moment->camera).detached) {
        painter_begin(painter);
        visor_draw_veils(&pane->hud.visor, painter, frames_rect(painter, cell), &entity->car.pod,
                         moment->camera);
        painter_end(painter);
    }
}

static void draw_pane(const Stage *stage, const Pane *pane, Display *display) {
    Viewport cell = cell_of(stage, pane, display->viewport);
    Moment moment = {
        .landscape = game_landscape(stage->game),
        .effects = stage->effects,
        .beams = &stage->beams,
        .world = game_world(stage->game),
        .shown = game_shown(stage->game),
        .camera = camera_in(stage, pane, cell),
        .eye_velocity = camera_velocity(&pane->rig),
        .inspection = display->inspection,
        .trial_lamps = display->trial_lamps,
        .drift = pane->drift,
        .seat = pane->rig.seat,
        .race_s = game_time_s(stage->game),
        .dt_s = stage->undrawn_s,
        .repeated = stage_is_split(stage) && pane != stage->panes,
    };
    for (GhostRole role = 0; role < GHOST_COUNT; role++) {
        const Ghost *ghost = ghost_here(stage, pane, role);
        if (ghost) {
            moment.phantoms[role] = ghosts_phantom(ghost, role, moment.world, moment.seat, moment.race_s);
        }
    }
    view_draw_round(display->view, &moment, display->quality, cell);
    if (seat_has_pod(moment.world, moment.seat)) {
        draw_veils(pane, &moment, display->painter, cell);
    }
}

// A bit for each.
static uint32_t watched_seats(const Stage *stage) {
    uint32_t seats = 0;
    for (int i = 0; i < stage->pane_count; i++) {
        seats |= 1U << stage->panes[i].rig.seat;
    }
    return seats;
}

static void draw_between_panes(const Stage *stage, Display *display) {
    Painter *painter = display->painter;
    PaneGrid grid = pane_grid(display->viewport, stage->pane_count);
    painter_begin(painter);
    if (grid.count > stage->pane_count) {
        frames_draw_overview(painter, frames_rect(painter, grid.cells[stage->pane_count]),
                             &stage->panes[0].hud.map, game_world(stage->game), game_shown(stage->game),
                             watched_seats(stage));
    }
    frames_draw_dividers(painter, &grid);
    painter_end(painter);
}

void stage_draw_scene(Stage *stage, Display *display) {
    if (stage_is_split(stage)) {
        for (int i = 0; i < stage->pane_count; i++) {
            draw_pane(stage, &stage->panes[i], display);
        }
        draw_between_panes(stage, display);
    } else {
        draw_pane(stage, stage->enlarged ? stage->enlarged : stage->panes, display);
    }
    stage->undrawn_s = 0;
}

Rect stage_pane_rect(const Stage *stage, const Pane *pane, const Painter *painter) {
    return frames_rect(painter, cell_of(stage, pane, window_of(painter)));
}

void stage_draw_pane_hud(const Stage *stage, const Pane *pane, Painter *painter, const char *reset_key) {
    const World *world = game_world(stage->game);
    const WorldState *shown = game_shown(stage->game);
    Viewport cell = cell_of(stage, pane, window_of(painter));
    Rect rect = frames_rect(painter, cell);
    uint32_t named = watched_seats(stage);
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        named |= (uint32_t)world->setup.seats[seat].person << seat;
    }
    Camera camera = camera_in(stage, pane, cell);
    Hud hud = pane->hud;
    if (seat_has_pod(world, pane->rig.seat)) {
        bool blind = visor_blackness(&shown->entities[pane->rig.seat].car.pod) > 0.5f;
        named = blind ? 0 : visor_named_seats(world, shown, pane->rig.seat, camera.position);
        hud.look.sight = camera_pod_sight(&pane->rig, &shown->entities[pane->rig.seat], camera);
    }
    name_tags_draw(painter, rect, camera, &world->setup, shown, named & ~(1U << pane->rig.seat));
    if (stage_is_split(stage)) {
        hud.look.pane = rect;
        frames_draw_name(painter, rect, &world->setup.seats[pane->rig.seat]);
    }
    hud_draw(&hud, painter, world, shown, game_time_s(stage->game), reset_key);
}

void stage_draw_hud(const Stage *stage, Painter *painter, const char *reset_key) {
    for (int i = 0; i < stage->pane_count; i++) {
        stage_draw_pane_hud(stage, &stage->panes[i], painter, reset_key);
    }
}
