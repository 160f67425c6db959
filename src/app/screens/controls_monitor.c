#include "app/screens/controls_monitor.h"

#define PADDING 20.0f
#define ROW_PITCH 34.0f
#define LABEL_WIDTH 114.0f
#define NUMBER_WIDTH 52.0f
#define BAR_HEIGHT 8.0f
#define STROKE_WIDTH 620.0f
#define STROKE_BELOW_MIDDLE 170.0f

// Filled between two shares of its length, with a mark at the first.
static void draw_bar(Painter *painter, Rect bar, float from, float to) {
    painter_panel(painter, bar, bar.height / 2, COLOUR_FAINT);
    Rect filled = {bar.x + bar.width * fminf(from, to), bar.y, bar.width * fabsf(to - from), bar.height};
    if (filled.width > 1) {
        painter_panel(painter, filled, fminf(filled.width, bar.height) / 2, COLOUR_ACCENT);
    }
    if (from > 0 && from < 1) {
        painter_panel(painter,
                      rect_around(v2(bar.x + bar.width * from, rect_centre(bar).y), 2, 2 * bar.height), 1,
                      COLOUR_MUTED);
    }
}

static void draw_row(Painter *painter, Rect row, const char *label, float from, float to, float value) {
    float middle = rect_centre(row).y;
    label_draw(painter, v2(row.x, middle), style_body(17, COLOUR_MUTED, ALIGN_LEFT), label);
    draw_bar(painter,
             (Rect){row.x + LABEL_WIDTH, middle - BAR_HEIGHT / 2, row.width - LABEL_WIDTH - NUMBER_WIDTH,
                    BAR_HEIGHT},
             from, to);
    label_draw(painter, v2(rect_right(row), middle), style_value(17, COLOUR_TEXT, ALIGN_RIGHT),
               phrase("%d", (int)lrintf(100 * fabsf(value))).text);
}

static float share_of(int count) {
    return ramp(-AXIS_END, AXIS_END, count);
}

static void draw_axis(Painter *painter, Rect bar, const Device *device, int axis, int rest) {
    const Axis *state = &device->axes[axis];
    draw_bar(painter, bar, share_of(rest), share_of(state->reported ? state->count : rest));
}

static void draw_axes(Painter *painter, Rect row, const Device *device) {
    for (int axis = 0; axis < device->axis_count; axis++) {
        Rect column = rect_column(row, axis, device->axis_count, 8);
        label_draw(painter, v2(rect_centre(column).x, column.y + 8),
                   style_caption(COLOUR_MUTED, ALIGN_CENTRE),
                   phrase(device->axis_count > 6 ? "%d" : "AXIS %d", axis + 1).text);
        draw_axis(painter, (Rect){column.x, column.y + 24, column.width, BAR_HEIGHT / 2}, device, axis,
                  device->profile->travels[axis].rest);
    }
}

static float level_of(const Devices *devices, int device, Control control) {
    float level = device_level(&devices->slots[device], control);
    for (int i = 0; i < MAX_DEVICES && devices->slots[device].profile->kind == DEVICE_JOYSTICK; i++) {
        if (devices->slots[i].connected && device_is_accessory(&devices->slots[i])) {
            level = fmaxf(level, device_level(&devices->slots[i], control));
        }
    }
    return level;
}

void controls_draw_monitor(Painter *painter, Rect rect, const Devices *devices, int device) {
    static const struct {
        Control control;
        const char *label;
    } levels[] = {{CONTROL_THROTTLE, "Throttle"}, {CONTROL_BRAKE, "Brake"}, {CONTROL_HANDBRAKE, "Handbrake"}};
    const Device *shown = &devices->slots[device];
    style_glass(painter, rect);
    Rect row = {rect.x + PADDING, rect.y + 40, rect.width - 2 * PADDING, ROW_PITCH};
    bool is_joystick = shown->profile->kind == DEVICE_JOYSTICK,
         unready = is_joystick && !devices_name_on(devices, device, CONTROL_THROTTLE).text[0];
    label_draw(painter, v2(row.x, rect.y + 24),
               style_caption(unready ? COLOUR_ACCENT : COLOUR_MUTED, ALIGN_LEFT),
               unready ? "NO PEDALS YET: CALIBRATE TO FIND THEM" : "WHAT THE CAR GETS");
    float steer = device_steer(shown);
    draw_row(painter, rect_next_row(&row, 0), "Steering", 0.5f, (1 - steer) / 2, steer);
    for (int i = 0; i < COUNT_OF(levels); i++) {
        float level = level_of(devices, device, levels[i].control);
        draw_row(painter, rect_next_row(&row, 0), levels[i].label, 0, level, level);
    }
    if (is_joystick) {
        row.y += 8;
        draw_axes(painter, row, shown);
    }
}

void controls_draw_stroke(Painter *painter, const Devices *devices, Stroke stroke) {
    Rect card =
        rect_around(v2(painter->size.x / 2, painter->size.y / 2 + STROKE_BELOW_MIDDLE), STROKE_WIDTH, 84);
    Rect inside = {card.x + 32, card.y + 26, card.width - 64, BAR_HEIGHT};
    Rect bar = {inside.x, inside.y + 26, inside.width, BAR_HEIGHT};
    LabelStyle style = style_body(17, COLOUR_MUTED, ALIGN_LEFT);
    style.max_width = inside.width;
    painter_panel(painter, card, STYLE_RADIUS, colour_mix(COLOUR_NIGHT, COLOUR_MUTED, 0.1f));
    if (stroke.source.type == SOURCE_NONE) {
        label_draw(painter, v2(inside.x, inside.y), style, "Waiting for something to go there and back");
        draw_bar(painter, bar, 0, 0);
        return;
    }
    const Device *device = &devices->slots[stroke.device];
    style.colour = COLOUR_TEXT;
    label_draw(painter, v2(inside.x, inside.y), style,
               phrase("Found axis %d of %s", stroke.source.index + 1, device->profile->name).text);
    draw_bar(painter, bar, share_of(stroke.rest), share_of(stroke.end));
}
