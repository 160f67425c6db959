#include "app/ghosts.h"

#define FADE_S 0.4f

static const uint32_t tints[GHOST_COUNT] = {[GHOST_OWN] = 0x5fe0ff, [GHOST_FRIEND] = 0xff74dc};

void ghosts_set_record(Hud *hud, const Ghost *ghost, const Level *level) {
    LapTrace trace = {0};
    int32_t lap_ms = ghost_time_ms(ghost);
    for (int32_t ms = 0; ms < lap_ms; ms += lap_ms / (2 * TRACE_STEPS) + 1) {
        lap_trace_add(&trace, level, ghost_car(ghost, ms / 1000.0).car.distance_m, ms);
    }
    lap_trace_finish(&trace, level, lap_ms);
    hud_set_record(hud, &trace);
}

Phantom ghosts_phantom(const Ghost *ghost, GhostRole role, const World *world, int seat, float race_s) {
    HudValues values = world->setup.mode->hud(world, seat);
    float lap_s = race_s - values.lap_start_ms / 1000.0f;
    float left_s = ghost_time_ms(ghost) / 1000.0f - lap_s;
    return (Phantom){
        .entity = ghost_car(ghost, lap_s),
        .model = ghost_replay(ghost)->setup.seats[0].car_model,
        .tint = tints[role],
        .presence = values.in_run_up || values.finished ? 0 : ramp(0, FADE_S, fminf(lap_s, left_s)),
    };
}
