#include "app/driving.h"

#include <string.h>

#define TAP_S 0.1
#define ROUGHEST_AT_MPS 25.0f
#define SLIP_RUMBLE 0.3f
#define SOFTEST_HIT_MPS 0.5f
#define HARDEST_HIT_MPS 12.0f
#define SOFTEST_JOLT 0.2f

// With all four wheels on it. Kerbs buzz, and loose ground rumbles.
static const struct {
    float heavy, light;
} roughness[SURFACE_COUNT] = {
    [SURFACE_KERB] = {0.3f, 1},
    [SURFACE_GRAVEL] = {0.22f, 0.12f},
    [SURFACE_GRASS] = {0.3f, 0.05f},
    [SURFACE_ROCK] = {0.5f, 0.3f},
};

Command driving_command(const Devices *devices, int player, Driving driving) {
    const bool *aids = devices->aids[player];
    const DeviceProfile *profile = devices_of_player(devices, player)->profile;
    bool manual = aids[AID_MANUAL_GEARS];
    bool has_wheel =
        profile->kind == DEVICE_JOYSTICK && source_is_axis(profile_source(profile, CONTROL_STEER_LEFT));
    return (Command){
        .steer = command_axis(driving.steer),
        .throttle = command_axis(driving.throttle),
        .brake = command_axis(driving.brake),
        .buttons = (driving.handbrake ? BUTTON_HANDBRAKE : 0) | (driving.reset ? BUTTON_RESET : 0) |
                   (driving.use_item ? BUTTON_USE_ITEM : 0) | (manual ? BUTTON_MANUAL_GEARS : 0) |
                   (manual && driving.shift_up ? BUTTON_SHIFT_UP : 0) |
                   (manual && driving.shift_down ? BUTTON_SHIFT_DOWN : 0) |
                   (aids[AID_DRIFT_ASSIST] ? BUTTON_DRIFT_ASSIST : 0) | (aids[AID_ABS] ? 0 : BUTTON_NO_ABS) |
                   (aids[AID_TRACTION_CONTROL] ? 0 : BUTTON_NO_TRACTION_CONTROL) |
                   (has_wheel ? BUTTON_DIRECT_STEER : 0),
    };
}

typedef Driving (*Hands)(const Devices *devices, int player);

static Driving hands_off(const Devices *devices, int player) {
    (void)devices;
    (void)player;
    return (Driving){0};
}

static int advance(Game *game, const Devices *devices, Hands hands, double elapsed_s) {
    for (int player = 1; player < devices_player_count(devices); player++) {
        game_drive(game, player, driving_command(devices, player, hands(devices, player)));
    }
    return game_advance(game, elapsed_s, driving_command(devices, 0, hands(devices, 0)));
}

// The frame's ticks have already been run, so a tap acts in those that come next.
static void send_taps(Game *game, const Devices *devices, double elapsed_s) {
    for (int player = 0; player < devices_player_count(devices); player++) {
        Command held = driving_command(devices, player, devices_held(devices, player));
        Command tapped = driving_command(devices, player, devices_held_or_tapped(devices, player));
        if (memcmp(&held, &tapped, sizeof held) != 0) {
            game_tap(game, player, tapped, max_int((int)lround(fmin(elapsed_s, TAP_S) * TICK_HZ), 1));
        }
    }
}

void driving_advance(Game *game, Input *input, double elapsed_s) {
    Devices *devices = input_devices(input);
    if (game_is_shared(game)) {
        send_taps(game, devices, elapsed_s);
        advance(game, devices, devices_held, elapsed_s);
        devices_forget_taps(devices);
        return;
    }
    if (advance(game, devices, devices_held_or_tapped, fmin(elapsed_s, TAP_S)) > 0) {
        devices_forget_taps(devices);
    }
    if (elapsed_s > TAP_S) {
        advance(game, devices, devices_held, elapsed_s - TAP_S);
    }
}

void driving_coast(Game *game, Input *input, double elapsed_s) {
    advance(game, input_devices(input), hands_off, elapsed_s);
}

Feedback driving_feedback(const Entity *entity, float hit_mps) {
    const Car *car = &entity->car;
    float pace = ramp(0, ROUGHEST_AT_MPS, glms_vec3_norm(entity->body.velocity));
    Feedback feedback = {.force = car->aligning};
    for (int i = 0; i < WHEEL_COUNT; i++) {
        const Wheel *wheel = &car->wheels[i];
        if (wheel->grounded) {
            feedback.heavy += roughness[wheel->surface].heavy * pace / WHEEL_COUNT;
            feedback.light +=
                (roughness[wheel->surface].light * pace + SLIP_RUMBLE * wheel->slip) / WHEEL_COUNT;
        }
    }
    if (hit_mps > SOFTEST_HIT_MPS) {
        feedback.jolt = lerp(SOFTEST_JOLT, 1, ramp(SOFTEST_HIT_MPS, HARDEST_HIT_MPS, hit_mps));
    }
    return feedback;
}

void driving_feel(const Stage *stage, int seat, Devices *devices, int player, float dt_s) {
    devices_feed_back(devices, player,
                      driving_feedback(&game_shown(stage->game)->entities[seat], stage->hit_mps[seat]), dt_s);
}
