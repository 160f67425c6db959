// Edges are smoothed by a one-pixel fringe that fades out, so the fragment shader has next to nothing to do.
#include "ui/painter.h"

#define MAX_MITRE 2.0f
#define CURVE_ERROR_PX 0.1f

Painter *painter_create(void) {
    Arena arena = {0};
    Painter *painter = ARENA_NEW(&arena, Painter);
    painter->arena = arena;
    painter->zoom = painter->text_zoom = 1;
    painter->overlay = overlay_create();
    painter->glyphs = glyphs_create(&painter->arena, painter->overlay);
    painter_resize(painter, (int)PAINTER_MIN_WIDTH, (int)PAINTER_MIN_HEIGHT);
    return painter;
}

void painter_free(Painter *painter) {
    overlay_free(painter->overlay);
    arena_free(&painter->arena);
}

void painter_resize(Painter *painter, int width_px, int height_px) {
    painter->px_per_unit =
        painter->zoom * fminf(width_px / PAINTER_MIN_WIDTH, height_px / PAINTER_MIN_HEIGHT);
    painter->size = v2(width_px / painter->px_per_unit, height_px / painter->px_per_unit);
    overlay_resize(painter->overlay, width_px, height_px);
}

void painter_begin(Painter *painter) {
    painter->drawing = true;
    painter->layer = LAYER_PLAIN;
}

void painter_end(Painter *painter) {
    overlay_flush(painter->overlay);
    painter->drawing = false;
}

Painter painter_scaled(const Painter *painter, float scale) {
    Painter scaled = *painter;
    scaled.px_per_unit *= scale;
    scaled.size = glms_vec2_divs(scaled.size, scale);
    return scaled;
}

Rect painter_area(const Painter *painter, float max_width, float margin) {
    vec2s centre = glms_vec2_scale(painter->size, 0.5f);
    return rect_inset(rect_around(centre, fminf(painter->size.x, max_width), painter->size.y), margin);
}

Colour colour_mix(Colour from, Colour to, float t) {
    return (Colour){(uint8_t)lrintf(lerp(from.r, to.r, t)), (uint8_t)lrintf(lerp(from.g, to.g, t)),
                    (uint8_t)lrintf(lerp(from.b, to.b, t)), (uint8_t)lrintf(lerp(from.a, to.a, t))};
}

bool painter_shows(const Painter *painter, Colour colour) {
    return painter->drawing && colour_faded(colour, painter->layer.opacity).a > 0;
}

OverlayVertex painter_vertex(const Painter *painter, vec2s point, Colour colour) {
    return (OverlayVertex){
        .position = glms_vec2_scale(glms_vec2_add(point, painter->layer.offset), painter->px_per_unit),
        .colour = colour_faded(colour, painter->layer.opacity),
    };
}

void painter_gradient(Painter *painter, Rect rect, const Colour corners[4]) {
    if (!painter->drawing || painter->layer.opacity <= 0) {
        return;
    }
    overlay_quad(painter->overlay,
                 (OverlayVertex[]){
                     painter_vertex(painter, v2(rect.x, rect.y), corners[0]),
                     painter_vertex(painter, v2(rect_right(rect), rect.y), corners[1]),
                     painter_vertex(painter, v2(rect_right(rect), rect_bottom(rect)), corners[2]),
                     painter_vertex(painter, v2(rect.x, rect_bottom(rect)), corners[3]),
                 });
}

void painter_fade(Painter *painter, Rect rect, Colour top, Colour bottom) {
    painter_gradient(painter, rect, (Colour[]){top, top, bottom, bottom});
}

void painter_rect(Painter *painter, Rect rect, Colour colour) {
    painter_fade(painter, rect, colour, colour);
}

void painter_fill(Painter *painter, Colour colour) {
    if (painter_shows(painter, colour)) {
        Rect all = {-painter->layer.offset.x, -painter->layer.offset.y, painter->size.x, painter->size.y};
        painter_rect(painter, all, colour);
    }
}

static vec2s normal_between(vec2s from, vec2s to) {
    return glms_vec2_normalize(v2(to.y - from.y, from.x - to.x));
}

// The way from a point to the path that runs one unit to its left, which is outside a clockwise shape.
static vec2s mitre_at(const vec2s *points, int count, bool closed, int index) {
    int before = closed ? wrap_int(index - 1, count) : max_int(index - 1, 0);
    int after = closed ? wrap_int(index + 1, count) : min_int(index + 1, count - 1);
    vec2s in = normal_between(points[before], points[index]);
    vec2s out = normal_between(points[index], points[after]);
    vec2s middle = glms_vec2_normalize(glms_vec2_add(in, out));
    float cosine = fmaxf(glms_vec2_dot(middle, in), glms_vec2_dot(middle, out));
    return glms_vec2_scale(middle, 1 / fmaxf(cosine, 1 / MAX_MITRE));
}

static OverlayVertex vertex_beside(const Painter *painter, vec2s point, vec2s mitre, float distance,
                                   Colour colour) {
    return painter_vertex(painter, glms_vec2_add(point, glms_vec2_scale(mitre, distance)), colour);
}

void painter_polygon(Painter *painter, const vec2s *points, int count, Colour colour) {
    if (!painter_shows(painter, colour)) {
        return;
    }
    assert(count <= PAINTER_MAX_POINTS);
    float fringe = 0.5f / painter->px_per_unit;
    OverlayVertex inner[PAINTER_MAX_POINTS], outer[PAINTER_MAX_POINTS];
    for (int i = 0; i < count; i++) {
        vec2s mitre = mitre_at(points, count, true, i);
        inner[i] = vertex_beside(painter, points[i], mitre, -fringe, colour);
        outer[i] = vertex_beside(painter, points[i], mitre, fringe, colour_faded(colour, 0));
    }
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        overlay_quad(painter->overlay, (OverlayVertex[]){inner[i], outer[i], outer[next], inner[next]});
    }
    // The corners are cut off in ever larger pieces. A fan's long slivers would be far slower to rasterise.
    for (int stride = 1; 2 * stride < count; stride *= 3) {
        for (int i = 0; i + stride < count; i += 3 * stride) {
            OverlayVertex corners[4];
            for (int k = 0; k < 4; k++) {
                corners[k] = inner[min_int(i + k * stride, count) % count];
            }
            overlay_quad(painter->overlay, corners);
        }
    }
}

// Whether the path runs so straight from one point to a later one that those between can be left out.
static bool runs_straight(const Painter *painter, const vec2s *points, int from, int to) {
    vec2s chord = glms_vec2_sub(points[to], points[from]);
    float allowed = glms_vec2_norm(chord) * CURVE_ERROR_PX / painter->px_per_unit;
    for (int i = from + 1; i < to; i++) {
        vec2s offset = glms_vec2_sub(points[i], points[from]);
        bool is_between = glms_vec2_dot(offset, glms_vec2_sub(points[to], points[i])) > 0;
        if (!is_between || fabsf(glms_vec2_cross(chord, offset)) > allowed) {
            return false;
        }
    }
    return true;
}

void painter_line(Painter *painter, const vec2s *points, int count, bool closed, float width, Colour colour) {
    if (!painter_shows(painter, colour) || count < 2) {
        return;
    }
    float pixel = 1 / painter->px_per_unit;
    float core = fmaxf(width - pixel, 0) / 2;
    Colour solid = colour_faded(colour, width / pixel), clear = colour_faded(colour, 0);
    const float across[4] = {-core - pixel, -core, core, core + pixel};
    const Colour colours[4] = {clear, solid, solid, clear};

    OverlayVertex ribs[2][4];
    for (int i = 0, kept = 0, rib_count = 0; i < count + closed; i++) {
        if (i > 0 && i + 1 < count && runs_straight(painter, points, kept, i + 1)) {
            continue;
        }
        kept = i;
        OverlayVertex *rib = ribs[rib_count % 2], *last = ribs[(rib_count + 1) % 2];
        rib_count++;
        vec2s mitre = mitre_at(points, count, closed, i % count);
        for (int k = 0; k < 4; k++) {
            rib[k] = vertex_beside(painter, points[i % count], mitre, across[k], colours[k]);
        }
        for (int k = 0; i > 0 && k < 3; k++) {
            overlay_quad(painter->overlay, (OverlayVertex[]){last[k], last[k + 1], rib[k + 1], rib[k]});
        }
    }
}

// Appends the points of an arc, both ends included, and returns the new count.
static int add_arc(const Painter *painter, vec2s *points, int count, vec2s centre, float radius,
                   float from_rad, float to_rad) {
    float step_rad = sqrtf(8 * CURVE_ERROR_PX / fmaxf(radius * painter->px_per_unit, 1));
    int steps = clamp_int((int)ceilf(fabsf(to_rad - from_rad) / step_rad), 1, PAINTER_MAX_POINTS / 4 - 1);
    for (int i = 0; i <= steps; i++) {
        float angle = lerp(from_rad, to_rad, (float)i / steps);
        points[count++] = v2(centre.x + radius * cosf(angle), centre.y + radius * sinf(angle));
    }
    return count;
}

static int rounded_points(const Painter *painter, Rect rect, float radius, vec2s points[PAINTER_MAX_POINTS]) {
    radius = fminf(radius, fminf(rect.width, rect.height) / 2);
    Rect hubs = rect_inset(rect, radius);
    const vec2s centres[4] = {v2(rect_right(hubs), rect_bottom(hubs)), v2(hubs.x, rect_bottom(hubs)),
                              v2(hubs.x, hubs.y), v2(rect_right(hubs), hubs.y)};
    int count = 0;
    for (int corner = 0; corner < 4; corner++) {
        count =
            add_arc(painter, points, count, centres[corner], radius, corner * PI / 2, (corner + 1) * PI / 2);
        // Where two corners meet they share a point: an edge with no length would have no direction.
        count -= glms_vec2_distance(centres[corner], centres[(corner + 1) % 4]) * painter->px_per_unit < 0.5f;
    }
    return count;
}

// Edges that lie between pixels look blurred.
static Rect snap_to_pixels(const Painter *painter, Rect rect) {
    float scale = painter->px_per_unit;
    return (Rect){roundf(rect.x * scale) / scale, roundf(rect.y * scale) / scale,
                  fmaxf(roundf(rect.width * scale), 1) / scale,
                  fmaxf(roundf(rect.height * scale), 1) / scale};
}

void painter_panel(Painter *painter, Rect rect, float radius, Colour colour) {
    vec2s points[PAINTER_MAX_POINTS];
    painter_polygon(painter, points, rounded_points(painter, snap_to_pixels(painter, rect), radius, points),
                    colour);
}

void painter_outline(Painter *painter, Rect rect, float radius, float width, Colour colour) {
    vec2s points[PAINTER_MAX_POINTS];
    Rect middle = rect_inset(snap_to_pixels(painter, rect), width / 2);
    painter_line(painter, points, rounded_points(painter, middle, radius - width / 2, points), true, width,
                 colour);
}

void painter_disc(Painter *painter, vec2s centre, float radius, Colour colour) {
    vec2s points[PAINTER_MAX_POINTS];
    painter_polygon(painter, points, add_arc(painter, points, 0, centre, radius, 0, TAU) - 1, colour);
}

void painter_arc(Painter *painter, vec2s centre, float radius, float from_rad, float to_rad, float width,
                 Colour colour) {
    vec2s points[PAINTER_MAX_POINTS];
    bool whole = fabsf(to_rad - from_rad) >= TAU;
    int count = add_arc(painter, points, 0, centre, radius, from_rad, to_rad);
    painter_line(painter, points, count - whole, whole, width, colour);
}
