#include "app/screens/controls_dialogs.h"

#include "app/screens/controls_monitor.h"
#include "app/screens/parts.h"
#include "ui/dialog.h"

#include <stdio.h>

#define LISTEN_S 6.0f // a wheel has no button that is sure to cancel

static const struct {
    Control control;
    const char *title, *text;
} steps[CALIBRATION_STEPS] = {
    {CONTROL_STEER_LEFT, "Turn left", "Turn the wheel left as far as it goes, then back to the centre."},
    {CONTROL_STEER_RIGHT, "Turn right",
     "Turn the wheel right as far as it goes, then back to the exact centre."},
    {CONTROL_THROTTLE, "Throttle", "Press the throttle all the way down, then let it go."},
    {CONTROL_BRAKE, "Brake", "Press the brake as hard as you would in a race, then let it go."},
};

void controls_ask(App *app, Asking asking) {
    ControlsPanel *panel = &app->controls;
    if (panel->asking == ASKING_NOTHING) {
        panel->covered_ui = app->ui;
        panel->covered_ui.event = (UiEvent){0};
    }
    panel->asking = asking;
    input_stop_listening(app->input);
    if (asking == ASKING_NOTHING) {
        app->ui = panel->covered_ui;
        return;
    }
    ui_reset(&app->ui, app->display.painter);
    if (asking == ASKING_SOURCE) {
        input_listen(app->input, panel->device);
        if (action_table[app->controls.binding.action].group == ACTIONS_TAG) {
            input_listen_to_mouse(app->input);
        }
    } else if (asking == ASKING_STROKE) {
        input_calibrate(app->input);
    }
}

void controls_bind(App *app, Binding binding, InputSource source) {
    Devices *devices = input_devices(app->input);
    Error refusal;
    if (rebind_set(devices, binding, source, &refusal)) {
        rebind_guess_travel(&devices->slots[binding.device], source);
    } else {
        app->toast = (Toast){.words = refusal, .alert = true};
    }
}

static void hear_source(App *app, InputSource source) {
    ControlsPanel *panel = &app->controls;
    const Devices *devices = input_devices(app->input);
    Binding rival;
    Error refusal;
    panel->source = source;
    if (rebind_allows(devices, panel->binding, source, &refusal) &&
        rebind_find_rival(devices, panel->binding, source, &rival)) {
        controls_ask(app, ASKING_TO_SWAP);
    } else {
        controls_bind(app, panel->binding, source);
        controls_ask(app, ASKING_NOTHING);
    }
}

static void ask_source(App *app) {
    const Binding binding = app->controls.binding;
    const DeviceProfile *profile = input_devices(app->input)->slots[binding.device].profile;
    const char *keys = action_table[binding.action].group == ACTIONS_TAG
                           ? "Press a key or a mouse button, or turn its wheel."
                           : "Press a key.";
    const char *request = device_kind_is_keys(profile->kind) ? keys
                          : profile->kind == DEVICE_PAD      ? "Press a button or a trigger, or push a stick."
                                                        : "Press a button or a pedal, or turn the wheel.";
    float left_s = LISTEN_S - app->ui.age_s;
    Phrase text = phrase("%s Wait %d s to leave it as it is.", request, (int)ceilf(left_s));
    int answer = dialog_ask(&app->ui, (Dialog){action_table[binding.action].label, text.text, {"Cancel"}, 0});
    if (app->event.type == INPUT_SOURCE) {
        hear_source(app, app->event.source);
    } else if (answer != DIALOG_UNANSWERED || left_s <= 0 || app->interrupted) {
        controls_ask(app, ASKING_NOTHING);
    }
}

static void ask_to_swap(App *app) {
    const ControlsPanel *panel = &app->controls;
    const Devices *devices = input_devices(app->input);
    const Device *device = &devices->slots[panel->binding.device];
    Binding rival = panel->binding;
    rebind_find_rival(devices, panel->binding, panel->source, &rival);
    InputSource exchange = rebind_exchange(devices, panel->binding, panel->source);
    ControlName name = device_label(device, panel->source);
    Phrase where = rival.device == panel->binding.device
                       ? (Phrase){0}
                       : phrase(" (%s)", devices->slots[rival.device].profile->name);
    Phrase outcome = exchange.type == SOURCE_NONE
                         ? phrase("gets nothing in its place")
                         : phrase("gets %s instead", device_label(device, exchange).text);
    char text[4 * sizeof(Phrase)];
    snprintf(text, sizeof text, "To use it for “%s”, it must be taken from “%s”%s, which %s.",
             action_table[panel->binding.action].label, action_table[rival.action].label, where.text,
             outcome.text);
    int answer = dialog_ask(&app->ui, (Dialog){phrase("%s is in use", name.text).text,
                                               text,
                                               {exchange.type == SOURCE_NONE ? "Take it" : "Swap", "Cancel"},
                                               0});
    if (answer == 0) {
        controls_bind(app, panel->binding, panel->source);
    }
    if (answer != DIALOG_UNANSWERED) {
        controls_ask(app, ASKING_NOTHING);
    }
}

static void ask_to_restore(App *app) {
    Devices *devices = input_devices(app->input);
    const DeviceProfile *profile = devices->slots[app->controls.device].profile;
    const char *text =
        device_kind_is_keys(profile->kind)
            ? "Every key goes back to what it did at first, on the whole keyboard and on both halves."
            : "This device's bindings, calibration and feel go back to what they were at first.";
    int answer = dialog_ask(&app->ui, (Dialog){"Restore the defaults?", text, {"Restore", "Cancel"}, 1});
    if (answer == 0) {
        rebind_restore(devices, app->controls.device);
    }
    if (answer != DIALOG_UNANSWERED) {
        controls_ask(app, ASKING_NOTHING);
    }
}

// Nothing changes until the last step, so that cancelling loses nothing.
static void finish_calibration(App *app) {
    int found = 0;
    for (int step = 0; step < CALIBRATION_STEPS; step++) {
        if (app->controls.strokes[step].source.type != SOURCE_NONE) {
            rebind_calibrate(input_devices(app->input), app->controls.strokes[step], steps[step].control);
            found++;
        }
    }
    app_notify(app, "%s",
               found ? "Calibrated. Check it against the bars." : "Nothing moved, so nothing has changed.");
    controls_ask(app, ASKING_NOTHING);
}

static void ask_stroke(App *app) {
    ControlsPanel *panel = &app->controls;
    const Devices *devices = input_devices(app->input);
    Stroke stroke = panel->strokes[panel->step] = rebind_longest_stroke(devices);
    bool found = stroke.source.type != SOURCE_NONE, last = panel->step == CALIBRATION_STEPS - 1;
    Phrase title = phrase("%d of %d: %s", panel->step + 1, CALIBRATION_STEPS, steps[panel->step].title);
    const char *onward = found ? (last ? "Finish" : "Next") : "Skip";
    int answer = dialog_ask(&app->ui, (Dialog){title.text, steps[panel->step].text, {onward, "Cancel"}, 0});
    controls_draw_stroke(app->display.painter, devices, stroke);
    const Hint hints[] = {{CONTROL_ACCEPT, "Select"}, {CONTROL_BACK, "Cancel"}};
    parts_footer(app, hints, COUNT_OF(hints));
    if (answer == 0 && last) {
        finish_calibration(app);
    } else if (answer == 0) {
        panel->step++;
        input_calibrate(app->input);
    } else if (answer != DIALOG_UNANSWERED) {
        controls_ask(app, ASKING_NOTHING);
    }
}

void controls_run_dialog(App *app) {
    static void (*const dialogs[])(App *) = {[ASKING_SOURCE] = ask_source,
                                             [ASKING_TO_SWAP] = ask_to_swap,
                                             [ASKING_TO_RESTORE] = ask_to_restore,
                                             [ASKING_STROKE] = ask_stroke};
    if (input_devices(app->input)->slots[app->controls.device].connected) {
        dialogs[app->controls.asking](app);
    } else {
        controls_ask(app, ASKING_NOTHING);
    }
}
