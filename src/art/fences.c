#include "art/fences.h"

#include "art/colour.h"
#include "art/survey.h"

// Legs go this far below the road, to find the ground on an embankment.
#define FOOTING_M 2.5f
#define HEDGE_STEP_M 1.6f
enum { MOST_PROFILE_POINTS = 6 };

FenceStyle fence_style(Theme theme, int index) {
    if (theme == THEME_CAMPUS) {
        return index % 2 ? FENCE_HEDGE : FENCE_WALL;
    }
    return theme == THEME_ALPINE ? FENCE_LOGS : FENCE_STEEL;
}

float fence_post_spacing_m(FenceStyle style) {
    static const float spacings_m[] = {
        [FENCE_STEEL] = 4, [FENCE_LOGS] = 4, [FENCE_WALL] = 7, [FENCE_HEDGE] = INFINITY};
    return spacings_m[style];
}

// At one of a barrier's points, with y away from the road.
static Transform rail_frame(const Barrier *barrier, int point) {
    vec3s here = barrier->points[point];
    vec3s arriving = glms_vec3_normalize(glms_vec3_sub(here, barrier->points[max_int(point - 1, 0)]));
    vec3s leaving =
        glms_vec3_normalize(glms_vec3_sub(barrier->points[min_int(point + 1, barrier->count - 1)], here));
    return transform_scale(transform_upright(here, glms_vec3_add(arriving, leaving)),
                           v3(1, barrier->side == SIDE_LEFT ? 1 : -1, 1));
}

// Draws a profile of (away from the road, up) points from one frame to the next.
static void sweep(Builder *builder, const Fence *fence, const Transform frames[2], const vec2s *profile,
                  int count, Shading shading) {
    vec3s points[MOST_PROFILE_POINTS][2];
    for (int end = 0; end < 2; end++) {
        for (int i = 0; i < count; i++) {
            points[i][fence->barrier->side == SIDE_LEFT ? end : 1 - end] =
                transform_point(frames[end], v3(0, profile[i].x, profile[i].y));
        }
    }
    builder_loft(builder, (Loft){.points = points[0], .rows = count, .columns = 2, .shading = shading});
}

// Clipped, but never quite straight.
static void add_hedge(Builder *builder, const Fence *fence, const Transform frames[2]) {
    static const vec2s profile[] = {
        {{0.05f, -0.6f}}, {{0, 0.85f}}, {{0.25f, 1.2f}}, {{0.95f, 1.15f}}, {{1.2f, -FOOTING_M}}};
    enum { POINTS = COUNT_OF(profile) };
    int steps = 1 + (int)(glms_vec3_distance(frames[0].origin, frames[1].origin) / HEDGE_STEP_M);
    bool left = fence->barrier->side == SIDE_LEFT;
    for (int step = 0; step <= steps; step++) {
        for (int i = 0; i < POINTS; i++) {
            vec3s local = v3(0, profile[i].x, profile[i].y);
            vec3s point = glms_vec3_lerp(transform_point(frames[0], local), transform_point(frames[1], local),
                                         (float)step / steps);
            float growth = mottle(i, point.x, point.y);
            vec3s normal = axes_to_world(
                frames[0].axes, v3(growth - 0.5f, 2 * profile[i].x - 1, 0.3f + 0.7f * (i == 2 || i == 3)));
            builder->brush = (Brush){.colour = colour_scale(fence->art->plants.undergrowth.colours[0],
                                                            (i == 0 ? 0.3f : 0.62f) + 0.25f * growth),
                                     .texture = TEXTURE_ROCK};
            int corner = builder_vertex(builder, v3_along(point, normal, 0.16f * growth - 0.1f), normal);
            if (step > 0 && i > 0) {
                builder_face(builder, corner, left ? corner - POINTS : corner - 1, corner - POINTS - 1);
                builder_face(builder, corner, corner - POINTS - 1, left ? corner - 1 : corner - POINTS);
            }
        }
    }
}

void fence_add_segment(Builder *builder, const Fence *fence, int segment) {
    static const vec2s beam[] = {
        {{0.08f, 0.44f}}, {{0, 0.54f}}, {{0.07f, 0.67f}}, {{0, 0.8f}}, {{0.08f, BARRIER_HEIGHT_M}},
        {{0.08f, 0.44f}}};
    static const vec2s logs[2][4] = {
        {{{0.16f, 0.22f}}, {{-0.03f, 0.36f}}, {{0.16f, 0.5f}}, {{0.16f, 0.22f}}},
        {{{0.16f, 0.64f}}, {{-0.03f, 0.78f}}, {{0.16f, 0.92f}}, {{0.16f, 0.64f}}}};
    static const vec2s wall[] = {
        {{0.03f, -FOOTING_M}}, {{0.03f, 0.78f}}, {{0.43f, 0.78f}}, {{0.43f, -FOOTING_M}}};
    static const vec2s coping[] = {
        {{-0.02f, 0.76f}}, {{0, BARRIER_HEIGHT_M}}, {{0.46f, BARRIER_HEIGHT_M}}, {{0.48f, 0.76f}}};
    const Transform frames[] = {rail_frame(fence->barrier, segment), rail_frame(fence->barrier, segment + 1)};
    const ThemeArt *art = fence->art;
    builder->transform = transform_identity();
    if (fence->style == FENCE_STEEL) {
        builder->brush = (Brush){.colour = art->road.steel, .gloss = 140};
        sweep(builder, fence, frames, beam, COUNT_OF(beam), SHADING_FLAT);
    } else if (fence->style == FENCE_LOGS) {
        for (int log = 0; log < COUNT_OF(logs); log++) {
            builder->brush =
                (Brush){.colour = colour_scale(art->town.timber, (segment + log) % 2 ? 1.3f : 1.2f)};
            sweep(builder, fence, frames, logs[log], COUNT_OF(logs[log]), SHADING_SMOOTH);
        }
    } else if (fence->style == FENCE_WALL) {
        builder->brush = (Brush){.colour = art->town.bricks.colours[0], .texture = TEXTURE_BRICK};
        sweep(builder, fence, frames, wall, COUNT_OF(wall), SHADING_FLAT);
        builder->brush = (Brush){.colour = art->town.stone};
        sweep(builder, fence, frames, coping, COUNT_OF(coping), SHADING_FLAT);
    } else {
        add_hedge(builder, fence, frames);
    }
}

static void add_upright(Builder *builder, float y, float width_m, float top_m) {
    builder_box(builder, v3(0, y, (top_m - FOOTING_M) / 2), v3(width_m, width_m, top_m + FOOTING_M));
}

void fence_add_post(Builder *builder, const Fence *fence, int segment, float along) {
    const Barrier *barrier = fence->barrier;
    const ThemeArt *art = fence->art;
    builder->transform = rail_frame(barrier, segment);
    builder->transform.origin = glms_vec3_lerp(barrier->points[segment], barrier->points[segment + 1], along);
    if (fence->style >= FENCE_WALL) {
        float width_m = fence->style == FENCE_WALL ? 0.62f : 1.3f;
        builder->brush =
            (Brush){.colour = colour_scale(art->town.bricks.colours[0], 0.9f), .texture = TEXTURE_BRICK};
        add_upright(builder, width_m / 2 - 0.05f, width_m, 1.2f);
        builder->brush = (Brush){.colour = art->town.stone};
        builder_box(builder, v3(0, width_m / 2 - 0.05f, 1.27f), v3(width_m + 0.14f, width_m + 0.14f, 0.16f));
        return;
    }
    bool steel = fence->style == FENCE_STEEL;
    builder->brush =
        (Brush){.colour = steel ? colour_scale(art->road.steel, 0.55f) : art->town.timber, .gloss = 60};
    add_upright(builder, steel ? 0.16f : 0.26f, steel ? 0.13f : 0.22f,
                BARRIER_HEIGHT_M + (steel ? 0.02f : 0.2f));
    builder->brush =
        (Brush){.colour = barrier->side == SIDE_LEFT ? art->road.paint : art->road.ember, .glow = 110};
    float z = BARRIER_HEIGHT_M - 0.23f;
    builder_quad(builder, v3(-0.08f, 0.05f, z - 0.04f), v3(0.02f, -0.03f, z - 0.04f),
                 v3(0.02f, -0.03f, z + 0.04f), v3(-0.08f, 0.05f, z + 0.04f));
}
