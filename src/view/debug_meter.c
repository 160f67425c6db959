#include "view/debug_meter.h"

#include "ui/style.h"

#define SIXTY_HZ_MS (1000.0f / 60)

void meter_record(Meter *meter, float frame_s) {
    meter->frames_ms[meter->next] = 1000 * frame_s;
    meter->next = (meter->next + 1) % METER_FRAMES;
    meter->count = min_int(meter->count + 1, METER_FRAMES);
}

float meter_mean_ms(const Meter *meter) {
    float sum = 0;
    for (int i = 0; i < meter->count; i++) {
        sum += meter->frames_ms[i];
    }
    return sum / max_int(meter->count, 1);
}

static float meter_worst_ms(const Meter *meter) {
    float worst = 0;
    for (int i = 0; i < meter->count; i++) {
        worst = fmaxf(worst, meter->frames_ms[i]);
    }
    return worst;
}

static void draw_bar(Painter *painter, Rect rect, Colour colour) {
    painter_gradient(painter, rect, (const Colour[4]){colour, colour, colour, colour});
}

static void draw_graph(const Meter *meter, Painter *painter, Rect area) {
    float units_per_ms = area.height / fmaxf(meter_worst_ms(meter), 2 * SIXTY_HZ_MS);
    float width = area.width / METER_FRAMES;
    for (int i = 0; i < METER_FRAMES; i++) {
        float height = meter->frames_ms[(meter->next + i) % METER_FRAMES] * units_per_ms;
        draw_bar(painter, (Rect){area.x + i * width, rect_bottom(area) - height, width, height},
                 COLOUR_ACCENT);
    }
    draw_bar(painter, (Rect){area.x, rect_bottom(area) - SIXTY_HZ_MS * units_per_ms, area.width, 1},
             COLOUR_TEXT);
}

void meter_draw(const Meter *meter, Painter *painter, RenderStats stats) {
    Rect panel = {painter->size.x - 296, 230, 264, 118};
    style_glass(painter, panel);
    Rect inside = rect_inset(panel, 12);
    float mean_ms = meter_mean_ms(meter);
    Phrase times = phrase("%.0f fps   %.1f ms   worst %.0f", 1000 / fmaxf(mean_ms, 0.1f), mean_ms,
                          meter_worst_ms(meter));
    label_draw(painter, v2(inside.x, inside.y + 8), style_value(15, COLOUR_TEXT, ALIGN_LEFT), times.text);
    Phrase work = phrase("%d draws   %d triangles", stats.draw_calls, stats.triangles);
    label_draw(painter, v2(inside.x, inside.y + 29), style_value(13, COLOUR_MUTED, ALIGN_LEFT), work.text);
    draw_graph(meter, painter, (Rect){inside.x, inside.y + 46, inside.width, inside.height - 46});
}
