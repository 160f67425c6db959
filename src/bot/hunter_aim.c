#include "bot/hunter_aim.h"

enum { WANDER_TICKS = 18, LONGEST_GUESS_TICKS = 30 };

static const float ease = 0.45f; // the share of what is left that it turns in a tick
static const float wander_ease = 0.15f;
static const float upright_error_share = 0.55f;
static const float idle_turn_share = 0.7f;
static const float near_enough_m = 2;
static const float cooled = 0.45f;

Aim aim_start(const Situation *now) {
    return (Aim){.yaw_rad = pod_yaw_rad(&now->world->state.entities[now->seat]),
                 .pitch_rad = now->pod->pitch_rad};
}

// Returns how far it still has to go.
static float turn(Aim *aim, float yaw_rad, float pitch_rad, float rate_radps) {
    vec2s lack = v2(wrap_around(yaw_rad - aim->yaw_rad, TAU),
                    clamp(pitch_rad, -POD_MAX_PITCH_RAD, POD_MAX_PITCH_RAD) - aim->pitch_rad);
    float lack_rad = glms_vec2_norm(lack), most_rad = rate_radps * TICK_S;
    float share = ease * most_rad / fmaxf(ease * lack_rad, most_rad);
    aim->yaw_rad = wrap_around(aim->yaw_rad + share * lack.x, TAU);
    aim->pitch_rad += share * lack.y;
    return lack_rad * (1 - share);
}

void aim_look(Aim *aim, const Situation *now, float yaw_rad, float pitch_rad) {
    turn(aim, yaw_rad, pitch_rad, idle_turn_share * now->talent->turn_radps);
}

static void wander(Aim *aim, const Situation *now) {
    if ((now->tick + now->seat) % WANDER_TICKS == 0) {
        float most_rad = now->talent->error_rad;
        aim->next_error_rad.x = random_range(now->random, -most_rad, most_rad) * 2;
        aim->next_error_rad.y = random_range(now->random, -most_rad, most_rad) * 2 * upright_error_share;
    }
    aim->error_rad = glms_vec2_lerp(aim->error_rad, aim->next_error_rad, wander_ease);
}

bool aim_track(Aim *aim, const Situation *now, const Contact *contact) {
    wander(aim, now);
    // An eased turn trails what it follows by this long.
    const float trailing_s = (1 - ease) / ease * TICK_S;
    const Glimpse *glimpse = &contact->earlier;
    float age_s = min_int(now->tick - glimpse->tick, LONGEST_GUESS_TICKS) * TICK_S + trailing_s;
    vec3s way = glms_vec3_sub(v3_along(glimpse->position, glimpse->velocity, now->talent->lead * age_s),
                              v3_along(now->eye, now->velocity, trailing_s));
    float lack_rad =
        turn(aim, portable_atan2(way.y, way.x) + aim->error_rad.x,
             portable_atan2(way.z, glms_vec2_norm(v3_xy(way))) + aim->error_rad.y, now->talent->turn_radps);
    return lack_rad * glms_vec3_norm(way) < near_enough_m;
}

bool aim_trigger(Aim *aim, const Situation *now, bool has_shot) {
    bool ready = now->tick - aim->fired_tick >= now->talent->trigger_ticks && !now->pod->overheated;
    aim->cooling =
        now->pod->heat > (aim->cooling ? cooled : now->talent->heat_limit) && (aim->cooling || ready);
    if (!has_shot || !ready || aim->cooling) {
        return false;
    }
    aim->fired_tick = now->tick;
    return true;
}
