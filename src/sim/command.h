// What one seat asks for in one tick. People, bots and the network all supply exactly this.
#pragma once

#include "core/maths.h"

enum {
    BUTTON_HANDBRAKE = 1 << 0,
    BUTTON_RESET = 1 << 1,
    BUTTON_DRIFT_ASSIST = 1 << 2, // held for as long as the driver wants the assist
    // Options too, held for as long as they are wanted.
    BUTTON_NO_TRACTION_CONTROL = 1 << 3,
    BUTTON_NO_ABS = 1 << 4,
    BUTTON_MANUAL_GEARS = 1 << 5, // reverse is then the gear below first, and the pedals never swap
    // Held for as long as the key is. A client counts each press into the command's `shifts` or, for a pod,
    // takes it as asking for the next `frequency` or the one before.
    BUTTON_SHIFT_UP = 1 << 6,
    BUTTON_SHIFT_DOWN = 1 << 7,
    BUTTON_DIRECT_STEER =
        1 << 8, // an option: `steer` is where a wheel is, so the car does not ease towards it
    BUTTON_USE_ITEM = 1 << 9,
    BUTTON_FIRE = 1 << 10,
};

enum { COMMAND_AXIS_MAX = 127, COMMAND_BUTTON_BITS = 11, COMMAND_SHIFTS_WRAP = 8 };

typedef struct {
    int8_t steer;    // positive is left. The car eases towards it, so a key may send full lock at once
    int8_t throttle; // from 0
    int8_t brake;    // from 0; held at a standstill, it reverses
    int8_t strafe;   // positive is left
    int16_t aim_yaw, aim_pitch; // 65,536 to the turn: anticlockwise from east, and up from level
    uint16_t buttons;
    // Shifts up less shifts down so far, modulo COMMAND_SHIFTS_WRAP. The car follows the count, so a command
    // that is lost or repeated neither drops a shift nor adds one.
    uint16_t shifts;
    // The Frequency that a pod should shift to as soon as it can; white to stay as it is. A client goes on
    // asking for a player's latest choice, so they need give it only once.
    uint16_t frequency;
    // For lag compensation; players and bots leave both 0. With BUTTON_FIRE a client says which seat, plus 1,
    // was in the sights on its screen, and the server says how old that screen's news can have been.
    uint8_t sighted, lag_ticks;
} Command;

static inline int8_t command_axis(float value) {
    return (int8_t)lrintf(clamp(value, -1, 1) * COMMAND_AXIS_MAX);
}

static inline float command_value(int8_t axis) {
    return clamp((float)axis / COMMAND_AXIS_MAX, -1, 1);
}

static inline int16_t command_angle(float angle_rad) {
    return (int16_t)(uint16_t)lrintf(wrap_around(angle_rad, TAU) / TAU * 0x1p16f);
}

static inline float command_angle_rad(int16_t angle) {
    return angle * (TAU / 0x1p16f);
}
