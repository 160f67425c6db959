#include "view/marker_look.h"

#include "ui/palette.h"
#include "ui/style.h"

#define RIM 2.0f

// A green disc, a yellow triangle, a red diamond, and a pin that points at the ground.
static const struct {
    int signal, corner_count;
    vec2s size;
} looks[MARKER_KIND_COUNT] = {
    [MARKER_SHORT_FARE] = {1, MARKER_MAX_CORNERS, {{0.9f, 0.9f}}},
    [MARKER_MIDDLE_FARE] = {3, 3, {{1.2f, 1.2f}}},
    [MARKER_LONG_FARE] = {0, 4, {{1, 1.2f}}},
    [MARKER_DESTINATION] = {.signal = 4},
};

static const vec2s pin[] = {{{0, -1.3f}},      {{-0.8f, 0.1f}},   {{-0.85f, 0.5f}},
                            {{-0.65f, 0.92f}}, {{-0.25f, 1.18f}}, {{0.25f, 1.18f}},
                            {{0.65f, 0.92f}},  {{0.85f, 0.5f}},   {{0.8f, 0.1f}}};

Colour marker_colour(Taste taste, MarkerKind kind) {
    return palette_colour(taste, TONE_SIGNAL + looks[kind].signal);
}

int marker_outline(MarkerKind kind, vec2s corners[MARKER_MAX_CORNERS]) {
    int count = kind == MARKER_DESTINATION ? COUNT_OF(pin) : looks[kind].corner_count;
    for (int i = 0; i < count; i++) {
        float angle = TAU * i / count;
        corners[i] = kind == MARKER_DESTINATION
                         ? pin[i]
                         : glms_vec2_mul(v2(sinf(angle), cosf(angle)), looks[kind].size);
    }
    return count;
}

static void draw_symbol(Painter *painter, vec2s centre, float radius, MarkerKind kind, Colour colour) {
    vec2s corners[MARKER_MAX_CORNERS];
    int count = marker_outline(kind, corners);
    for (int i = 0; i < count; i++) {
        corners[i] = v2(centre.x + radius * corners[i].x, centre.y - radius * corners[i].y);
    }
    painter_polygon(painter, corners, count, colour);
}

void marker_draw(Painter *painter, vec2s centre, float radius, MarkerKind kind) {
    if (kind == MARKER_NONE) {
        return;
    }
    draw_symbol(painter, centre, radius + RIM, kind, COLOUR_NIGHT);
    draw_symbol(painter, centre, radius, kind, marker_colour(painter->taste, kind));
    if (kind == MARKER_DESTINATION) {
        painter_disc(painter, v2(centre.x, centre.y - 0.35f * radius), 0.36f * radius, COLOUR_NIGHT);
    }
}
