#include "platform/devices.h"

#include "core/text.h"

#include <SDL.h>

static const char *const keyboard_names[KEYBOARD_DEVICES] = {"Keyboard", "Keyboard, left half",
                                                             "Keyboard, right half"};

void devices_init(Devices *devices) {
    SDL_zerop(devices);
    for (int i = 0; i < MAX_DEVICES; i++) {
        devices->slots[i].player = NO_PLAYER;
    }
    for (int kind = 0; kind < KEYBOARD_DEVICES; kind++) {
        devices->slots[kind].profile = devices_profile(devices, kind, "", keyboard_names[kind], false);
        devices->slots[kind].connected = true;
    }
    for (int player = 0; player < INPUT_MAX_PLAYERS; player++) {
        bool *aids = devices->aids[player];
        aids[AID_TRACTION_CONTROL] = aids[AID_ABS] = aids[AID_DRIFT_ASSIST] = true;
    }
}

void devices_close(Devices *devices) {
    for (int i = 0; i < MAX_DEVICES; i++) {
        device_close(&devices->slots[i]);
    }
}

static bool is_in_a_slot(const Devices *devices, const DeviceProfile *profile) {
    for (int i = 0; i < MAX_DEVICES; i++) {
        if (devices->slots[i].profile == profile) {
            return true;
        }
    }
    return false;
}

DeviceProfile *devices_profile(Devices *devices, DeviceKind kind, const char *id, const char *name,
                               bool is_wheel) {
    DeviceProfile *profile = devices->profiles;
    for (; profile < devices->profiles + devices->profile_count; profile++) {
        if (profile->kind == kind && (device_kind_is_keys(kind) || SDL_strcasecmp(profile->id, id) == 0)) {
            profile->is_wheel |= is_wheel;
            return profile;
        }
    }
    if (devices->profile_count < MAX_PROFILES) {
        devices->profile_count++;
    } else {
        for (profile = devices->profiles; is_in_a_slot(devices, profile);) {
            profile++;
        }
    }
    *profile = (DeviceProfile){.kind = kind, .is_wheel = is_wheel};
    text_copy(profile->id, sizeof profile->id, id);
    text_copy(profile->name, sizeof profile->name, name);
    profile_restore(profile);
    return profile;
}

int devices_find(const Devices *devices, int32_t instance) {
    for (int i = KEYBOARD_DEVICES; i < MAX_DEVICES; i++) {
        if (devices->slots[i].connected && devices->slots[i].instance == instance) {
            return i;
        }
    }
    return -1;
}

typedef enum {
    FIT_NONE,
    FIT_SPARE,
    FIT_UNUSED,
    FIT_SAME_MODEL,
    FIT_STAND_IN,
    FIT_SEATED_MODEL,
    FIT_SAME_UNIT
} Fit;

static Fit fit_of(const Device *slot, const Device *arrival) {
    if (slot->connected) {
        return FIT_NONE;
    }
    if (!slot->profile) {
        return FIT_UNUSED;
    }
    bool same_model = slot->profile == arrival->profile;
    if (slot->player == NO_PLAYER) {
        return same_model ? FIT_SAME_MODEL : FIT_SPARE;
    }
    if (same_model) {
        return SDL_strcmp(slot->unit, arrival->unit) == 0 ? FIT_SAME_UNIT : FIT_SEATED_MODEL;
    }
    // A pad has another GUID on its cable than it has by radio.
    return slot->profile->kind == DEVICE_PAD && arrival->pad ? FIT_STAND_IN : FIT_NONE;
}

void devices_plug(Devices *devices, int index) {
    Device arrival;
    char id[DEVICE_ID_SIZE];
    if (devices_find(devices, SDL_JoystickGetDeviceInstanceID(index)) >= 0 ||
        !device_open(&arrival, index, id)) {
        return;
    }
    const char *name = arrival.pad ? SDL_GameControllerName(arrival.pad) : SDL_JoystickName(arrival.joystick);
    arrival.profile =
        devices_profile(devices, arrival.pad ? DEVICE_PAD : DEVICE_JOYSTICK, id, "", arrival.is_wheel);
    text_copy(arrival.profile->name, sizeof arrival.profile->name, name ? name : "Controller");
    Device *best = &devices->slots[KEYBOARD_DEVICES];
    for (Device *slot = best; slot < devices->slots + MAX_DEVICES; slot++) {
        best = fit_of(slot, &arrival) > fit_of(best, &arrival) ? slot : best;
    }
    if (fit_of(best, &arrival) == FIT_NONE) {
        device_close(&arrival);
        return;
    }
    arrival.player = best->player;
    *best = arrival;
    device_follow_profile(best);
    devices_stand_in(devices, (int)(best - devices->slots));
}

static bool is_a_wheel(const Device *device) {
    return device->profile && device->profile->kind == DEVICE_JOYSTICK && !device_is_accessory(device);
}

// The first player with a wheel, or the last.
static int player_with_wheel(const Devices *devices, bool last) {
    int found = NO_PLAYER;
    for (const Device *slot = devices->slots; slot < devices->slots + MAX_DEVICES; slot++) {
        if (slot->player != NO_PLAYER && is_a_wheel(slot) &&
            (found == NO_PLAYER || (slot->player > found) == last)) {
            found = slot->player;
        }
    }
    return found;
}

int devices_join(Devices *devices, int device, int half) {
    Device *slot = &devices->slots[device];
    if (device_is_accessory(slot)) {
        slot->player = player_with_wheel(devices, true);
        return NO_PLAYER;
    }
    bool is_keys = device < KEYBOARD_DEVICES;
    half = half == DEVICE_LEFT_KEYS ? half : DEVICE_RIGHT_KEYS; // where the mouse is
    if (devices->joined == INPUT_MAX_PLAYERS || (is_keys && devices_keyboard_is_split(devices))) {
        return NO_PLAYER;
    }
    if (slot->player == NO_PLAYER) {
        devices->joining_half = is_keys ? half : devices->joining_half;
        return slot->player = devices->joined++;
    }
    if (!is_keys || half == devices->joining_half) {
        return NO_PLAYER;
    }
    devices->slots[devices->joining_half].player = slot->player;
    slot->player = NO_PLAYER;
    return devices->slots[half].player = devices->joined++;
}

static bool is_free_controller(const Devices *devices, int device) {
    const Device *slot = &devices->slots[device];
    return device >= KEYBOARD_DEVICES && slot->connected && slot->player == NO_PLAYER &&
           !device_is_accessory(slot);
}

void devices_seat(Devices *devices, int players) {
    assert(players <= INPUT_MAX_PLAYERS);
    devices_leave_all(devices);
    int controllers = 0;
    for (int i = 0; i < MAX_DEVICES; i++) {
        controllers += is_free_controller(devices, i);
    }
    if (controllers < players) {
        devices_join(devices, DEVICE_KEYBOARD, DEVICE_LEFT_KEYS);
    }
    if (controllers + 1 < players) {
        devices_join(devices, DEVICE_KEYBOARD, DEVICE_RIGHT_KEYS);
    }
    for (int i = 0; i < MAX_DEVICES && devices->joined < players; i++) {
        if (is_free_controller(devices, i)) {
            devices_join(devices, i, 0);
        }
    }
    devices->joined = players;
}

bool devices_is_missing(const Devices *devices, int player) {
    for (const Device *slot = devices->slots; slot < devices->slots + MAX_DEVICES; slot++) {
        if (slot->player == player && slot->connected && !device_is_accessory(slot)) {
            return false;
        }
    }
    return devices->joined > 1;
}

int devices_stand_in(Devices *devices, int device) {
    for (int player = 0; player < devices->joined && is_free_controller(devices, device); player++) {
        if (!devices_is_missing(devices, player)) {
            continue;
        }
        for (Device *slot = devices->slots; slot < devices->slots + MAX_DEVICES; slot++) {
            slot->player = slot->player == player && !slot->connected ? NO_PLAYER : slot->player;
        }
        return devices->slots[device].player = player;
    }
    return NO_PLAYER;
}

void devices_leave(Devices *devices, int player) {
    assert(player >= 0 && player < devices->joined);
    Device *left = &devices->slots[DEVICE_LEFT_KEYS], *right = &devices->slots[DEVICE_RIGHT_KEYS];
    if (left->player == player || right->player == player) {
        devices->joining_half = left->player == player ? DEVICE_RIGHT_KEYS : DEVICE_LEFT_KEYS;
        devices->slots[DEVICE_KEYBOARD].player = devices->slots[devices->joining_half].player;
        left->player = right->player = NO_PLAYER;
    }
    for (Device *slot = devices->slots; slot < devices->slots + MAX_DEVICES; slot++) {
        slot->player = slot->player == player ? NO_PLAYER : slot->player - (slot->player > player);
    }
    devices->joined--;
}

void devices_leave_all(Devices *devices) {
    while (devices->joined > 0) {
        devices_leave(devices, 0);
    }
}

int devices_player_count(const Devices *devices) {
    return max_int(devices->joined, 1);
}

bool devices_keyboard_is_split(const Devices *devices) {
    return devices->slots[DEVICE_LEFT_KEYS].player != NO_PLAYER;
}

int devices_player_of(const Devices *devices, int device) {
    const Device *slot = &devices->slots[device];
    if (!slot->profile) {
        return NO_PLAYER;
    }
    if (devices->joined <= 1) {
        return device_kind_is_half(slot->profile->kind) ? NO_PLAYER : 0;
    }
    return slot->player == NO_PLAYER && device_is_accessory(slot) ? player_with_wheel(devices, false)
                                                                  : slot->player;
}

static int slot_of_player(const Devices *devices, int player) {
    for (int i = 0; i < MAX_DEVICES && devices->joined > 1; i++) {
        if (devices->slots[i].player == player && !device_is_accessory(&devices->slots[i])) {
            return i;
        }
    }
    return devices->joined > 1 ? DEVICE_KEYBOARD : devices->last_driven;
}

const Device *devices_of_player(const Devices *devices, int player) {
    return &devices->slots[slot_of_player(devices, player)];
}

void devices_note_use(Devices *devices, int device, Controls controls) {
    devices->last_used = device < KEYBOARD_DEVICES ? DEVICE_KEYBOARD : device;
    for (int i = 0; i < MAX_DEVICES && device_is_accessory(&devices->slots[device]); i++) {
        if (devices->slots[i].connected && is_a_wheel(&devices->slots[i])) {
            devices->last_used = i;
        }
    }
    bool on_wheel = is_a_wheel(&devices->slots[devices->last_driven]);
    if (controls & (on_wheel ? CONTROLS_STEERING : CONTROLS_ANALOGUE | CONTROLS_MOVING) ||
        devices->last_driven == DEVICE_KEYBOARD) {
        devices->last_driven = devices->last_used;
    }
}

void devices_unplug(Devices *devices, int device) {
    device_close(&devices->slots[device]);
    devices->last_used = devices->last_used == device ? DEVICE_KEYBOARD : devices->last_used;
    devices->last_driven = devices->last_driven == device ? DEVICE_KEYBOARD : devices->last_driven;
}

// A prompt for steering, moving or aiming names the stick or the wheel once, not its two ends.
static ControlName prompt_for(const Device *device, Control control) {
    InputSource source = profile_source(device->profile, control);
    const Controls pairs[] = {CONTROLS_STEERING, CONTROL_FORWARD | CONTROL_BACKWARD,
                              CONTROL_AIM_LEFT | CONTROL_AIM_RIGHT};
    InputSource other = {0};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        other = control & pairs[i] ? profile_source(device->profile, pairs[i] & ~control) : other;
    }
    if (source_is_axis(source) && source_is_axis(other) && source.index == other.index) {
        return source_axis_label(device->profile->kind, source);
    }
    return device_label(device, source);
}

ControlName devices_name_on(const Devices *devices, int device, Control control) {
    ControlName name = prompt_for(&devices->slots[device], control);
    if (!name.text[0] && device_kind_is_half(devices->slots[device].profile->kind)) {
        return prompt_for(&devices->slots[DEVICE_KEYBOARD], control & ~controls_of_a_player());
    }
    for (int i = 0; i < MAX_DEVICES && !name.text[0] && is_a_wheel(&devices->slots[device]); i++) {
        if (devices->slots[i].connected && device_is_accessory(&devices->slots[i])) {
            name = prompt_for(&devices->slots[i], control);
        }
    }
    return name;
}

ControlName devices_name(const Devices *devices, int player, Control control) {
    return devices_name_on(devices, slot_of_player(devices, player), control);
}

static float level_with(const Device *device, Control control, Controls tapped) {
    return tapped & control ? 1 : device_level(device, control);
}

static void add_device(Driving *driving, const Device *device, Controls tapped) {
    float tapped_steer = !!(tapped & CONTROL_STEER_LEFT) - !!(tapped & CONTROL_STEER_RIGHT);
    float held_steer = device_steer(device);
    driving->steer += held_steer * tapped_steer > 0 ? tapped_steer : held_steer + tapped_steer;
    driving->throttle = fmaxf(driving->throttle, level_with(device, CONTROL_THROTTLE, tapped));
    driving->brake = fmaxf(driving->brake, level_with(device, CONTROL_BRAKE, tapped));
    driving->handbrake |= level_with(device, CONTROL_HANDBRAKE, tapped) > 0.5f;
    driving->use_item |= level_with(device, CONTROL_USE_ITEM, tapped) > 0.5f;
    driving->reset |= level_with(device, CONTROL_RESET, tapped) > 0.5f;
    driving->shift_up |= level_with(device, CONTROL_SHIFT_UP, tapped) > 0.5f;
    driving->shift_down |= level_with(device, CONTROL_SHIFT_DOWN, tapped) > 0.5f;
}

static Driving driving_of(const Devices *devices, int player, bool with_taps) {
    Driving driving = {0};
    for (int i = 0; i < MAX_DEVICES && !devices->muted; i++) {
        const Device *device = &devices->slots[i];
        if (device->connected && devices_player_of(devices, i) == player) {
            add_device(&driving, device, with_taps ? device->tapped : 0);
        }
    }
    driving.steer = clamp(driving.steer, -1, 1);
    return driving;
}

Driving devices_held(const Devices *devices, int player) {
    return driving_of(devices, player, false);
}

Driving devices_held_or_tapped(const Devices *devices, int player) {
    return driving_of(devices, player, true);
}

void devices_forget_taps(Devices *devices) {
    for (int i = 0; i < MAX_DEVICES; i++) {
        devices->slots[i].tapped = 0;
    }
}

void devices_feed_back(Devices *devices, int player, Feedback feedback, float dt_s) {
    Device *device = &devices->slots[slot_of_player(devices, player)];
    if (device->joystick && !devices->muted) {
        motors_run(&device->motors, device->joystick,
                   motors_mix(&device->motors, device->profile, feedback, dt_s));
    }
}

void devices_stop_motors(Devices *devices) {
    for (Device *device = devices->slots; device < devices->slots + MAX_DEVICES; device++) {
        motors_stop(&device->motors, device->joystick);
    }
}
