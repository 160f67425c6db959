#include "art/roadside.h"

#include "art/colour.h"
#include "art/fences.h"
#include "art/lettering.h"
#include "level/nav.h"
#include "level/road_room.h"

// Legs go this far below the road, to find the ground on an embankment.
#define FOOTING_M 2.5f
#define TIGHT_RADIUS_M 60.0f
#define BRAKING_RADIUS_M 42.0f
#define CHEVRON_LEAD_M 14.0f
#define SIGN_ROOM_M 0.7f
#define SIGN_HEIGHT_M 3.5f
enum { TAPE_STRIPES = 10 };

int roadside_stretch_count(const Road *road) {
    return (road->count - !road->closed + STRETCH_CELLS - 1) / STRETCH_CELLS;
}

static Roadside *stretch_at(Roadside *stretches, const Road *road, int sample) {
    return &stretches[min_int(road_index(road, sample) / STRETCH_CELLS, roadside_stretch_count(road) - 1)];
}

vec3s roadside_point(const RoadSample *sample, Side side, float out_m) {
    float offset_m = sample->half_width_m + ROAD_VERGE_M + out_m;
    return v3_along(sample->centre, sample->axes.left, side == SIDE_LEFT ? offset_m : -offset_m);
}

static void add_barrier(Roadside *stretches, const Level *level, const ThemeArt *art, int index) {
    const Barrier *barrier = &level->barriers[index];
    Fence fence = {barrier, fence_style(art->theme, index), art};
    int cell = nav_locate(level, barrier->points[0]).cell;
    float next_post_m = 0;
    for (int segment = 0; segment + 1 < barrier->count; segment++) {
        cell = nav_follow(level, barrier->points[segment], cell).cell;
        Roadside *stretch = stretch_at(stretches, &level->road, cell);
        fence_add_segment(&stretch->bold, &fence, segment);
        float length_m = glms_vec3_distance(barrier->points[segment], barrier->points[segment + 1]);
        while (next_post_m < length_m) {
            fence_add_post(&stretch->fine, &fence, segment, next_post_m / length_m);
            next_post_m += fence_post_spacing_m(fence.style);
        }
        next_post_m -= length_m;
    }
    fence_add_post(&stretch_at(stretches, &level->road, cell)->fine, &fence, barrier->count - 2, 1);
}

// Leaves the builder's space on the board's face, at its middle.
static void add_board(Builder *builder, const RoadArt *art, Transform foot, vec2s size, float middle_m) {
    builder->transform = foot;
    builder->brush = (Brush){.colour = colour_scale(art->steel, 0.5f), .gloss = 80};
    builder_box(builder, v3(0.1f, 0, (middle_m - FOOTING_M) / 2), v3(0.1f, 0.12f, middle_m + FOOTING_M));
    builder->brush = (Brush){.colour = colour_scale(art->structure, 0.6f), .gloss = 60};
    builder_box(builder, v3(0, 0, middle_m), v3(0.1f, size.x, size.y));
    builder->transform = transform_move(foot, v3(-0.08f, 0, middle_m));
}

// A sign needs ground of its own.
static bool has_room(const Road *road, int index, Side side, float out_m) {
    const RoadSample *sample = &road->samples[index];
    vec3s foot = roadside_point(sample, side, out_m);
    return !sample->walled[side] && sample->reach_m[side] > sample->half_width_m + ROAD_VERGE_M + out_m &&
           (!sample->crowded || road_room_is_free(road, foot, SIGN_ROOM_M, SIGN_HEIGHT_M));
}

static bool is_rally_road(const Road *road, int index) {
    return !road->closed && road->samples[index].surface != SURFACE_TARMAC;
}

// Stakes with tape between them, as marshals mark the outside of a bend on a stage.
static void add_tape(Builder *builder, const Level *level, const RoadArt *art, int index, Side side) {
    const Road *road = &level->road;
    vec3s tops[2];
    builder->transform = transform_identity();
    builder->brush = (Brush){.colour = colour_scale(art->paint, 0.8f), .glow = 15};
    for (int end = 0; end < 2; end++) {
        vec3s foot =
            roadside_point(&road->samples[road_index(road, index + end * CHEVRON_SPACING_CELLS)], side, 0.5f);
        tops[end] = v3_along(foot, v3(0, 0, 1), 1);
        builder_strut(builder, v3_along(foot, v3(0, 0, 1), -1), v3_along(foot, v3(0, 0, 1), 1.15f), 0.04f);
    }
    vec3s last = tops[0];
    for (int i = 1; i <= TAPE_STRIPES; i++) {
        float t = (float)i / TAPE_STRIPES;
        vec3s next = v3_along(glms_vec3_lerp(tops[0], tops[1], t), v3(0, 0, -1), t * (1 - t));
        vec3s under[] = {v3_along(last, v3(0, 0, -1), 0.11f), v3_along(next, v3(0, 0, -1), 0.11f)};
        builder->brush = (Brush){.colour = i % 2 ? art->kerb : art->paint, .glow = 25};
        builder_quad(builder, last, next, under[1], under[0]);
        builder_quad(builder, next, last, under[0], under[1]);
        last = next;
    }
}

// On the outside of the bend, turned to face a driver who has yet to reach it.
static void add_chevron(Builder *builder, const Road *road, const RoadArt *art, int index, bool turns_left) {
    vec3s foot = roadside_point(&road->samples[index], turns_left ? SIDE_RIGHT : SIDE_LEFT, 0.9f);
    vec3s driver = road_at(road, index * road->spacing_m - 22).centre;
    add_board(builder, art, transform_upright(foot, glms_vec3_sub(foot, driver)), v2(1.3f, 1.4f), 1.85f);
    builder->transform = transform_scale(builder->transform, v3(1, turns_left ? 1 : -1, 1));
    builder->brush = (Brush){.colour = art->sign, .glow = 110};
    builder_quad(builder, v3(0, 0.48f, 0), v3(0, 0.06f, 0), v3(0, -0.46f, 0.56f), v3(0, -0.04f, 0.56f));
    builder_quad(builder, v3(0, 0.48f, 0), v3(0, -0.04f, -0.56f), v3(0, -0.46f, -0.56f), v3(0, 0.06f, 0));
}

static float curvature_at(const Road *road, int index) {
    return road->samples[road_index(road, index)].curvature;
}

// Whether a tight bend begins at this sample, at the end of a fast stretch.
static bool needs_braking(const Road *road, int index, float run_m) {
    if (fabsf(curvature_at(road, index)) < 1 / BRAKING_RADIUS_M ||
        fabsf(curvature_at(road, index - 1)) >= 1 / BRAKING_RADIUS_M) {
        return false;
    }
    for (int back = (int)(30 / road->spacing_m); back * road->spacing_m < run_m; back++) {
        if (fabsf(curvature_at(road, index - back)) > 0.5f / TIGHT_RADIUS_M) {
            return false;
        }
    }
    return true;
}

static void add_braking_boards(Roadside *stretches, const Road *road, const RoadArt *art, int bend) {
    static const char *const labels[] = {"50", "100", "150"};
    Side side = curvature_at(road, bend) > 0 ? SIDE_RIGHT : SIDE_LEFT;
    for (int i = 0; i < COUNT_OF(labels); i++) {
        float before_m = 50.0f * (i + 1);
        if (!needs_braking(road, bend, glm_max(before_m, 100) + 10)) {
            return;
        }
        int index = road_index(road, bend - (int)(before_m / road->spacing_m));
        const RoadSample *sample = &road->samples[index];
        if (!has_room(road, index, side, 2.1f) || is_rally_road(road, index)) {
            continue;
        }
        Builder *builder = &stretch_at(stretches, road, index)->bold;
        add_board(builder, art, transform_upright(roadside_point(sample, side, 2.1f), sample->axes.forward),
                  v2(2.3f, 1.2f), 1.8f);
        builder->brush = (Brush){.colour = art->paint, .glow = 55};
        lettering_add(builder, labels[i], 0.66f);
        builder->brush = (Brush){.colour = art->accent, .glow = 60};
        builder_box(builder, v3(0.02f, 0, -0.55f), v3(0.04f, 2.3f, 0.1f));
        builder_box(builder, v3(0.02f, 0, 0.55f), v3(0.04f, 2.3f, 0.1f));
    }
}

static void add_signs(Roadside *stretches, const Level *level, const RoadArt *art) {
    const Road *road = &level->road;
    for (int index = 0; index < road->count; index++) {
        add_braking_boards(stretches, road, art, index);
        float here = curvature_at(road, index);
        float ahead = curvature_at(road, index + (int)(CHEVRON_LEAD_M / road->spacing_m));
        float bend = fabsf(here) > 1 / TIGHT_RADIUS_M ? here : ahead;
        Side outside = bend > 0 ? SIDE_RIGHT : SIDE_LEFT;
        if (index % CHEVRON_SPACING_CELLS != 0 || fabsf(bend) <= 1 / TIGHT_RADIUS_M ||
            !has_room(road, index, outside, 0.9f)) {
            continue;
        }
        Builder *builder = &stretch_at(stretches, road, index)->bold;
        if (!is_rally_road(road, index)) {
            add_chevron(builder, road, art, index, bend > 0);
        } else if (has_room(road, road_index(road, index + CHEVRON_SPACING_CELLS), outside, 0.9f)) {
            add_tape(builder, level, art, index, outside);
        }
    }
}

Roadside *roadside_build(const Level *level, const ThemeArt *art, Arena *arena) {
    int count = roadside_stretch_count(&level->road);
    Roadside *stretches = ARENA_ARRAY(arena, Roadside, count);
    for (int i = 0; i < count; i++) {
        stretches[i] = (Roadside){builder_start(arena), builder_start(arena)};
    }
    for (int i = 0; i < level->barrier_count; i++) {
        if (level->barriers[i].kind == BARRIER_RAIL) {
            add_barrier(stretches, level, art, i);
        }
    }
    add_signs(stretches, level, &art->road);
    return stretches;
}
