#include "platform/piloting.h"

// At a sensitivity of 50. It doubles with every DOUBLING_STEP more.
#define MOUSE_RAD_PER_COUNT 0.002f
#define STICK_RADPS 3.2f
#define KEYS_RADPS 2.4f
#define DOUBLING_STEP 20.0f
#define PITCH_SHARE 0.6f
// Near its middle a stick gives this share of what a straight line would.
#define STICK_FINENESS 0.18f
// A key starts slowly, so that a tap is a fine correction.
#define KEYS_FIRST_SHARE 0.2f
#define KEYS_WIND_UP_S 0.35f
#define STRONGEST_GYRO 4.0f
#define LONGEST_FRAME_S 0.25f

static bool is_theirs(const Devices *devices, int slot, int player) {
    return !devices->muted && devices->slots[slot].connected && devices_player_of(devices, slot) == player;
}

static float level(const Device *device, Control control, Controls tapped) {
    return tapped & control ? 1 : device_level(device, control);
}

static vec2s within_circle(vec2s v) {
    return glms_vec2_divs(v, fmaxf(glms_vec2_norm(v), 1));
}

Piloting piloting_held(const Devices *devices, int player, bool with_taps) {
    Piloting piloting = {0};
    vec2s move = {0};
    for (int i = 0; i < MAX_DEVICES; i++) {
        const Device *device = &devices->slots[i];
        if (is_theirs(devices, i, player)) {
            Controls tapped = with_taps ? device->tapped : 0;
            move.x += level(device, CONTROL_FORWARD, tapped) - level(device, CONTROL_BACKWARD, tapped);
            move.y +=
                level(device, CONTROL_STRAFE_LEFT, tapped) - level(device, CONTROL_STRAFE_RIGHT, tapped);
            piloting.fire |= level(device, CONTROL_FIRE, tapped) > 0.3f;
            piloting.gives_up |= device_level(device, CONTROL_GIVE_UP) > 0.5f;
            piloting.shows_scores |= device_level(device, CONTROL_SCORES) > 0.5f;
        }
    }
    move = within_circle(move);
    piloting.forward = move.x;
    piloting.left = move.y;
    return piloting;
}

// The curve acts on the stick's distance from its middle, so that it does not bend a diagonal.
static vec2s held_turn(Device *device, float dt_s) {
    vec2s held =
        within_circle(v2(device_level(device, CONTROL_AIM_LEFT) - device_level(device, CONTROL_AIM_RIGHT),
                         device_level(device, CONTROL_AIM_UP) - device_level(device, CONTROL_AIM_DOWN)));
    float reach = glms_vec2_norm(held);
    float wound_up = ramp(0, KEYS_WIND_UP_S, device->aiming_s + dt_s / 2);
    device->aiming_s = reach > 0 ? device->aiming_s + dt_s : 0;
    float radps = device_kind_is_keys(device->profile->kind)
                      ? KEYS_RADPS * lerp(KEYS_FIRST_SHARE, 1, wound_up)
                      : STICK_RADPS * lerp(STICK_FINENESS, 1, square(reach));
    return glms_vec2_scale(v2(held.x, PITCH_SHARE * held.y), radps * dt_s);
}

static vec2s turn_of(Device *device, float dt_s) {
    const int *tuning = device->profile->tuning;
    vec2s turn =
        glms_vec2_add(held_turn(device, dt_s), glms_vec2_scale(device->mouse_counts, -MOUSE_RAD_PER_COUNT));
    turn = glms_vec2_scale(turn, exp2f((tuning[TUNE_AIM_SPEED] - 50) / DOUBLING_STEP));
    turn.y *= tuning[TUNE_AIM_INVERTED] ? -1 : 1;
    return glms_vec2_add(turn,
                         glms_vec2_scale(device->gyro_rad, STRONGEST_GYRO * tuning[TUNE_GYRO_AIM] / 100));
}

vec2s piloting_take_turn(Devices *devices, int player, float dt_s) {
    vec2s turn = {0};
    for (int i = 0; i < MAX_DEVICES; i++) {
        Device *device = &devices->slots[i];
        if (is_theirs(devices, i, player)) {
            turn = glms_vec2_add(turn, turn_of(device, fminf(dt_s, LONGEST_FRAME_S)));
            device->mouse_counts = device->gyro_rad = v2(0, 0);
        }
    }
    return turn;
}

void piloting_forget_turns(Devices *devices) {
    for (Device *device = devices->slots; device < devices->slots + MAX_DEVICES; device++) {
        device->mouse_counts = device->gyro_rad = v2(0, 0);
    }
}
