#include "platform/rebind.h"

#include <stdlib.h>

enum { PUSH_COUNTS = AXIS_END / 2, SHORTEST_STROKE = AXIS_END / 4 };

// A wheel has no buttons that the game can count on, so these must stay bound.
static const Control essentials[] = {CONTROL_ACCEPT, CONTROL_BACK, CONTROL_DOWN, CONTROL_PAUSE};

static InputSource *source_at(const Devices *devices, Binding binding) {
    return &devices->slots[binding.device].profile->bindings[binding.action][binding.slot];
}

// While two people share the keyboard, the driving keys of the whole one are not in use.
static bool works_when_split(Binding binding) {
    return binding.device < KEYBOARD_DEVICES &&
           (binding.device != DEVICE_KEYBOARD ||
            !(action_table[binding.action].control & controls_of_a_player()));
}

static bool are_heeded_together(Binding a, Binding b) {
    return action_table[a.action].when & action_table[b.action].when &&
           (a.device == b.device ? a.action != b.action : works_when_split(a) && works_when_split(b));
}

bool rebind_find_rival(const Devices *devices, Binding binding, InputSource source, Binding *rival) {
    bool on_keys = binding.device < KEYBOARD_DEVICES;
    int first = on_keys ? 0 : binding.device, last = on_keys ? KEYBOARD_DEVICES - 1 : binding.device;
    for (int device = first; device <= last && source.type != SOURCE_NONE; device++) {
        for (int i = 0; i < action_table_size * BINDINGS_PER_ACTION; i++) {
            Binding other = {device, i / BINDINGS_PER_ACTION, i % BINDINGS_PER_ACTION};
            if (source_equal(*source_at(devices, other), source) && are_heeded_together(binding, other)) {
                *rival = other;
                return true;
            }
        }
    }
    return false;
}

static bool is_reserved(const Devices *devices, Binding binding, InputSource source) {
    DeviceKind kind = devices->slots[binding.device].profile->kind;
    Controls fixed = profile_fixed_controls(device_kind_is_keys(kind) ? DEVICE_KEYBOARD : kind, source);
    const ControlAction *action = &action_table[binding.action];
    Controls heeded = controls_heeded(action->when) | (action->when & WHEN_IN_MENU ? fixed : 0) |
                      (action->group == ACTIONS_MENUS ? fixed : 0);
    return fixed & heeded && !(fixed & action->control);
}

static void take(Devices *devices, Binding binding, InputSource source) {
    InputSource old = *source_at(devices, binding);
    for (Binding twin = {binding.device, binding.action, 0}; twin.slot < BINDINGS_PER_ACTION; twin.slot++) {
        if (source.type != SOURCE_NONE && source_equal(*source_at(devices, twin), source)) {
            *source_at(devices, twin) = old;
        }
    }
    *source_at(devices, binding) = source;
    for (Binding rival, next; rebind_find_rival(devices, binding, source, &rival);) {
        bool is_free = !is_reserved(devices, rival, old) && !rebind_find_rival(devices, rival, old, &next);
        *source_at(devices, rival) = is_free ? old : (InputSource){0};
    }
}

static bool keeps_essentials(const DeviceProfile *before, const DeviceProfile *after, Error *error) {
    bool steers =
        after->kind == DEVICE_JOYSTICK && (after->is_wheel || profile_binds(after, CONTROLS_STEERING));
    for (int i = 0; i < COUNT_OF(essentials) && steers; i++) {
        if (profile_binds(before, essentials[i]) && !profile_binds(after, essentials[i])) {
            return error_set(error, "That would leave no button for %s, which the menus need.",
                             action_table[action_of(essentials[i])].label);
        }
    }
    return true;
}

// Does it to a copy, whose slots are pointed at its own profiles.
static void try_taking(const Devices *devices, Binding binding, InputSource source, Devices *trial) {
    *trial = *devices;
    for (Device *slot = trial->slots; slot < trial->slots + MAX_DEVICES; slot++) {
        slot->profile = slot->profile ? &trial->profiles[slot->profile - devices->profiles] : NULL;
    }
    take(trial, binding, source);
}

InputSource rebind_exchange(const Devices *devices, Binding binding, InputSource source) {
    Devices trial;
    Binding rival;
    try_taking(devices, binding, source, &trial);
    return rebind_find_rival(devices, binding, source, &rival) ? *source_at(&trial, rival) : (InputSource){0};
}

bool rebind_allows(const Devices *devices, Binding binding, InputSource source, Error *error) {
    const Device *device = &devices->slots[binding.device];
    if (is_reserved(devices, binding, source)) {
        return error_set(error, "%s is kept for the menus, so that they always work.",
                         device_label(device, source).text);
    }
    Devices trial;
    try_taking(devices, binding, source, &trial);
    return keeps_essentials(device->profile, trial.slots[binding.device].profile, error);
}

bool rebind_set(Devices *devices, Binding binding, InputSource source, Error *error) {
    if (!rebind_allows(devices, binding, source, error)) {
        return false;
    }
    take(devices, binding, source);
    return true;
}

void rebind_restore(Devices *devices, int device) {
    for (int i = 0; i < MAX_DEVICES; i++) {
        if (i == device || (i < KEYBOARD_DEVICES && device < KEYBOARD_DEVICES)) {
            profile_restore(devices->slots[i].profile);
        }
    }
}

void rebind_watch_axes(Devices *devices) {
    for (Device *device = devices->slots; device < devices->slots + MAX_DEVICES; device++) {
        for (Axis *axis = device->axes; axis < device->axes + MAX_AXES; axis++) {
            axis->first = axis->least = axis->most = axis->count;
        }
    }
}

InputSource rebind_pushed_axis(const Device *device, int axis) {
    const Axis *state = &device->axes[axis];
    InputSource source = {state->count < state->first ? SOURCE_AXIS_LOW : SOURCE_AXIS_HIGH, axis};
    // Where the rest is known, a stick or a pedal that is only being let go does not count.
    bool pushed = device->pad || profile_is_calibrated(device->profile, axis)
                      ? state->pressing == source.type && abs(state->count - state->first) > SHORTEST_STROKE
                      : abs(state->count - state->first) > PUSH_COUNTS;
    return pushed ? source : (InputSource){0};
}

void rebind_guess_travel(Device *device, InputSource source) {
    if (device->profile->kind == DEVICE_JOYSTICK && source_is_axis(source) &&
        !profile_is_calibrated(device->profile, source.index)) {
        float first = (float)device->axes[source.index].first;
        device->profile->travels[source.index].rest = AXIS_END * (int)lrintf(first / AXIS_END);
    }
}

Stroke rebind_longest_stroke(const Devices *devices) {
    Stroke best = {0};
    int longest = SHORTEST_STROKE;
    for (int index = KEYBOARD_DEVICES; index < MAX_DEVICES; index++) {
        const Device *device = &devices->slots[index];
        for (int i = 0; i < device->axis_count && device->connected && !device->pad; i++) {
            const Axis *axis = &device->axes[i];
            bool low = axis->count - axis->least > axis->most - axis->count;
            int end = low ? axis->least : axis->most;
            // One that ends where it began has not been let go yet: the stroke would be upside down.
            bool came_back = abs(end - axis->first) > SHORTEST_STROKE;
            if (came_back && abs(end - axis->count) > longest) {
                longest = abs(end - axis->count);
                best = (Stroke){index, {low ? SOURCE_AXIS_LOW : SOURCE_AXIS_HIGH, i}, axis->count, end};
            }
        }
    }
    return best;
}

void rebind_calibrate(Devices *devices, Stroke stroke, Control control) {
    DeviceProfile *profile = devices->slots[stroke.device].profile;
    Travel *travel = &profile->travels[stroke.source.index];
    travel->rest = clamp_int(stroke.rest, -AXIS_END, AXIS_END);
    *(stroke.source.type == SOURCE_AXIS_LOW ? &travel->low : &travel->high) =
        clamp_int(stroke.end, -AXIS_END, AXIS_END);
    travel->low = min_int(travel->low, travel->rest);
    travel->high = max_int(travel->high, travel->rest);

    // Steering also moves sideways in menus, and must go on doing so the right way round.
    Control arrow =
        control == CONTROL_STEER_LEFT ? CONTROL_LEFT : (control == CONTROL_STEER_RIGHT ? CONTROL_RIGHT : 0);
    for (int i = 0; i < action_table_size * BINDINGS_PER_ACTION; i++) {
        InputSource *source = &profile->bindings[i / BINDINGS_PER_ACTION][i % BINDINGS_PER_ACTION];
        bool replaced =
            action_table[i / BINDINGS_PER_ACTION].control & (control | arrow) && source_is_axis(*source);
        *source = replaced || source_equal(*source, stroke.source) ? (InputSource){0} : *source;
    }
    profile->bindings[action_of(control)][0] = stroke.source;
    if (arrow) {
        profile->bindings[action_of(arrow)][BINDINGS_PER_ACTION - 1] = stroke.source;
    }
}
