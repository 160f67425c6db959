#include "session/medals.h"

#include "bot/bot.h"

enum { ROUNDING_MS = 100 };
// A bot that averages less than this is lost.
static const float slowest_mps = 4;
// Each medal is at least this much slower than the one above, even where skill makes little difference.
static const float least_step = 1.03f;

static const Skill pace_setters[MEDAL_COUNT] = {
    [MEDAL_BRONZE] = SKILL_EASY, [MEDAL_SILVER] = SKILL_NORMAL, [MEDAL_GOLD] = SKILL_HARD};

static bool is_cancelled(const MedalsDesc *desc) {
    return desc->cancel && atomic_load(desc->cancel);
}

// 0 if it did not get round.
static int32_t drive_lap(World *world, const MedalsDesc *desc, Skill skill, Arena *arena) {
    Route route = route_build(desc->level, world_car_spec(world, 0), skill, desc->weather, arena);
    Bot bot = bot_create(world, 0, &route);
    bot.pace = 1;
    Command commands[MAX_SEATS] = {0};
    while (!world->state.over && !is_cancelled(desc)) {
        commands[0] = bot_drive(&bot, world);
        world_step(world, commands);
    }
    Standing rows[MAX_SEATS];
    desc->mode->standings(world, rows);
    return rows[0].record_ms;
}

// A daring bot may come off where a careful one does not, so any bot's lap will do for a better medal.
static Medals space_out(Medals laps) {
    for (Medal medal = MEDAL_SILVER; medal <= MEDAL_GOLD; medal++) {
        int32_t lesser_ms = laps.ms[medal - 1];
        if (lesser_ms > 0 && (laps.ms[medal] == 0 || lesser_ms < laps.ms[medal])) {
            laps.ms[medal] = lesser_ms;
        }
    }
    int32_t least_ms = 0;
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        laps.ms[medal] = (max_int(laps.ms[medal], least_ms) + ROUNDING_MS - 1) / ROUNDING_MS * ROUNDING_MS;
        least_ms = (int32_t)(laps.ms[medal] * least_step);
    }
    return laps;
}

Medals medals_work_out(const MedalsDesc *desc) {
    Setup setup = {
        .mode = desc->mode,
        .laps = 1,
        .weather = desc->weather,
        .limit_ticks = (int)(desc->level->road.length_m / slowest_mps * TICK_HZ),
        .seat_count = 1,
        .seats = {{.car_model = desc->car_model}},
    };
    World *world = world_create(desc->level, &setup);
    Arena scratch = {0};
    WorldState *on_the_grid = ARENA_NEW(&scratch, WorldState);
    *on_the_grid = world->state;
    Medals laps = {0};
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD && !is_cancelled(desc); medal++) {
        world->state = *on_the_grid;
        laps.ms[medal] = drive_lap(world, desc, pace_setters[medal], &scratch);
    }
    arena_free(&scratch);
    world_free(world);
    return is_cancelled(desc) ? (Medals){0} : space_out(laps);
}
