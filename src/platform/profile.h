// How a player has set up one model of device: its bindings, its calibration and its feel.
#pragma once

#include "platform/source.h"

typedef enum {
    TUNE_STEER_DEAD_ZONE, // of sticks and wheels
    TUNE_PEDAL_DEAD_ZONE, // of triggers and pedals
    TUNE_SENSITIVITY,     // of steering near the middle; linear at the top
    TUNE_RANGE,           // the travel that gives full lock
    TUNE_RUMBLE,
    TUNE_GYRO, // off at 0
    TUNE_FORCE,
    TUNE_FORCE_REVERSED, // 0 or 1
    TUNE_AIM_SPEED,      // this and the rest are for tag
    TUNE_AIM_INVERTED,   // 0 or 1; the others are in per cent
    TUNE_GYRO_AIM,       // off at 0
    TUNE_COUNT
} Tune;

typedef struct {
    const char *key, *label;
    int low, high, step;
    int for_pad, for_joystick;
} TuneSpec;

extern const TuneSpec tune_specs[TUNE_COUNT];

enum { AXIS_END = 32767, DEVICE_ID_SIZE = 40, DEVICE_NAME_SIZE = 64 };

// In the device's own counts. A wheel, or two pedals on one axis, rest between the ends; one pedal at either.
typedef struct {
    int low, rest, high;
} Travel;

#define TRAVEL_CENTRED ((Travel){-AXIS_END, 0, AXIS_END})

typedef struct {
    char id[DEVICE_ID_SIZE]; // SDL's GUID; empty for keys
    char name[DEVICE_NAME_SIZE];
    DeviceKind kind;
    bool is_wheel; // as far as SDL knows
    InputSource bindings[MAX_ACTIONS][BINDINGS_PER_ACTION];
    Travel travels[MAX_AXES];
    int tuning[TUNE_COUNT];
} DeviceProfile;

// Keeps what the device is. A joystick gets axes only if it is known to be a wheel: the first axis
// of anything else may be a pedal, which would hold the car on full lock.
void profile_restore(DeviceProfile *profile);
bool profile_is_default(const DeviceProfile *profile);
bool profile_is_calibrated(const DeviceProfile *profile, int axis);
bool profile_has_action(const DeviceProfile *profile, int action);
bool profile_has_tune(const DeviceProfile *profile, Tune tune);
bool profile_binds(const DeviceProfile *profile, Controls controls);

// What a source means whatever the player binds, so that the menus can always be reached and worked.
Controls profile_fixed_controls(DeviceKind kind, InputSource source);
// All that it means. In a menu, a button that moves or selects does not also resume or change the camera.
Controls profile_controls(const DeviceProfile *profile, InputSource source, bool driving);
// The source to show in a prompt.
InputSource profile_source(const DeviceProfile *profile, Control control);

// How far an axis is from rest towards the source's end, from 0 to 1, before any dead zone.
float profile_reach(const DeviceProfile *profile, InputSource source, int count);
// The same past the dead zone that applies to these controls.
float profile_level(const DeviceProfile *profile, InputSource source, int count, Controls controls);
// From a position, -1 to 1, to steering.
float profile_steer(const DeviceProfile *profile, float position);
