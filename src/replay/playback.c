#include "replay/playback.h"

#include "replay/reel.h"
#include "sim/chaser.h"
#include "sim/pod.h"
#include "sim/scenery.h"

#include <string.h>

_Static_assert(sizeof(SeatStatus) <= sizeof(ModeSeat), "a status must fit in a mode's seat");
_Static_assert(MAX_MARKERS * sizeof(Marker) <= sizeof(ModeSeat), "the markers must fit in the shared slot");

struct Playback {
    Arena arena;
    const Replay *replay;
    Mode mode;
    World world;
};

static SeatStatus status_of(const World *world, int seat) {
    SeatStatus status;
    memcpy(&status, &world->state.mode_seats[seat], sizeof status);
    return status;
}

static HudValues recorded_hud(const World *world, int seat) {
    return status_of(world, seat).hud;
}

static void recorded_standings(const World *world, Standing rows[MAX_SEATS]) {
    int count = 0;
    for (int place = 0; place < MAX_SEATS; place++) {
        for (int seat = 0; seat < world->setup.seat_count; seat++) {
            if (status_of(world, seat).place == place) {
                rows[count++] = status_of(world, seat).standing;
            }
        }
    }
}

static void recorded_markers(const World *world, Marker markers[MAX_MARKERS]) {
    memcpy(markers, &world->state.mode_seats[MODE_SHARED], MAX_MARKERS * sizeof *markers);
}

Playback *playback_create(const Replay *replay, const Level *level, const Mode *mode) {
    Arena arena = {0};
    Playback *playback = ARENA_NEW(&arena, Playback);
    playback->arena = arena;
    playback->replay = replay;
    playback->mode =
        mode ? *mode : (Mode){.title = replay->label.mode_title, .blurb = "", .hud_parts = HUD_PLACES};
    playback->mode.hud = recorded_hud;
    playback->mode.standings = recorded_standings;
    playback->mode.markers = recorded_markers;
    World *world = &playback->world;
    world->level = level;
    world->setup = replay->setup;
    world->setup.mode = &playback->mode;
    for (int model = 0; model < CAR_MODEL_COUNT; model++) {
        car_spec_load(&world->car_specs[model], model);
    }
    // Cameras ask where a court's walls are.
    world->physics = physics_create();
    if (level->court) {
        scenery_add_court(world->physics, level->court, world_ring(world));
    }
    chasers_equip(world);
    playback_show(playback, replay->label.first_tick);
    return playback;
}

void playback_free(Playback *playback) {
    if (playback) {
        physics_free(playback->world.physics);
        arena_free(&playback->arena);
    }
}

// The recorded distance says which stretch it is on, where two cross.
static void locate_car(const Level *level, Entity *entity) {
    int cell = road_index(&level->road, (int)(entity->car.distance_m / level->road.spacing_m));
    car_note_place(&entity->car,
                   nav_follow(level, entity->body.position, min_int(cell, level->road.count - 2)));
}

static void show_entities(World *world, const Reels *reels) {
    Entity *entities = world->state.entities;
    memset(entities, 0, sizeof world->state.entities);
    for (int kind = 0; kind < layout_count; kind++) {
        // Seat n drives entity n, and nothing else is a car.
        bool seated = layouts[kind].type == ENTITY_CAR;
        int first = seated ? 0 : world->setup.seat_count;
        int end = seated ? world->setup.seat_count : MAX_ENTITIES;
        for (int index = first; index < end && layouts[kind].role == ROLE_ENTITY; index++) {
            Entity entity = {.type = layouts[kind].type};
            if (reel_read(&reels->of[kind][index], world->state.tick, &entity)) {
                entities[index] = entity;
            }
        }
    }
    for (Entity *entity = entities; entity < entities + MAX_ENTITIES; entity++) {
        entity->body.orientation = glms_quat_normalize(entity->body.orientation);
        if (entity->type == ENTITY_CAR) {
            locate_car(world->level, entity);
        }
    }
}

static void show_seat(World *world, const Replay *replay, int seat) {
    SeatStatus status = {.standing = *replay_standing(replay, seat)};
    reel_read(&replay->reels->of[LAYOUT_SEAT][seat], world->state.tick, &status);
    status.standing.seat = seat;
    status.hud.place = min_int(status.hud.place, world->setup.seat_count);
    status.hud.places = min_int(status.hud.places, world->setup.seat_count);
    status.hud.tag.attacker = min_int(status.hud.tag.attacker, world->setup.seat_count);
    status.hud.next_gate = min_int(status.hud.next_gate, world->level->gate_count - 1);
    memcpy(&world->state.mode_seats[seat], &status, sizeof status);
}

static void show_markers(World *world, const Reels *reels) {
    Marker markers[MAX_MARKERS] = {0};
    for (int i = 0; i < MAX_MARKERS; i++) {
        reel_read(&reels->of[LAYOUT_MARKER][i], world->state.tick, &markers[i]);
    }
    memcpy(&world->state.mode_seats[MODE_SHARED], markers, sizeof markers);
}

static void show_events(World *world, const Reel *reel, int seat) {
    const Layout *layout = reel->layout;
    int end = reel_keys_until(reel, world->state.tick);
    for (int i = reel_keys_until(reel, world->state.tick - 1); i < end && world->events.count < MAX_EVENTS;
         i++) {
        Event event = {.type = layout->type, .seat = seat, .other = -1};
        key_read(layout, reel_key(reel, i), &event);
        event.other = event.other < world->setup.seat_count ? event.other : -1;
        if (event.other >= 0 || !layout->needs_other) {
            world_emit(world, event);
        }
    }
}

const World *playback_show(Playback *playback, int32_t tick) {
    const Replay *replay = playback->replay;
    World *world = &playback->world;
    world->state.tick = clamp_int(tick, replay->label.first_tick, replay->label.last_tick);
    world->events.count = 0;
    show_entities(world, replay->reels);
    show_markers(world, replay->reels);
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        show_seat(world, replay, seat);
    }
    for (int kind = 0; kind < layout_count; kind++) {
        int end = layouts[kind].role == ROLE_EVENT ? world->setup.seat_count : -1;
        for (int seat = layouts[kind].may_lack_seat ? -1 : 0; seat < end; seat++) {
            show_events(world, &replay->reels->of[kind][seat + 1], seat);
        }
    }
    return world;
}
