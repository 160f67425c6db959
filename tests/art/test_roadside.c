#include "art/fences.h"
#include "art/roadside.h"
#include "level/nav.h"
#include "support/check.h"

typedef void Check(const Level *level, const RoadArt *art, const Mesh *mesh);

static void check_seeds(Check *check) {
    ThemeArt art = theme_art_load(THEME_NIGHT);
    for (int seed = 30; seed < 34; seed++) {
        Arena arena = {0};
        Level *level = level_from_seed(seed, THEME_NIGHT);
        const Roadside *stretches = roadside_build(level, &art, &arena);
        Builder all = builder_start(&arena);
        for (int i = 0; i < roadside_stretch_count(&level->road); i++) {
            builder_append(&all, &stretches[i].bold.mesh);
        }
        check(level, &art.road, &all.mesh);
        arena_free(&arena);
        level_free(level);
    }
}

static bool is(Colour a, Colour b) {
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

static float distance_to_colour(const Mesh *mesh, Colour colour, vec3s point) {
    float nearest_m = INFINITY;
    for (int i = 0; i < mesh->vertex_count; i++) {
        if (is(mesh->vertices[i].colour, colour)) {
            nearest_m = glm_min(nearest_m, glms_vec3_distance(mesh->vertices[i].position, point));
        }
    }
    return nearest_m;
}

static void check_rails(const Level *level, const RoadArt *art, const Mesh *mesh) {
    assert_true(level->barrier_count > 0);
    for (const Barrier *barrier = level->barriers; barrier < level->barriers + level->barrier_count;
         barrier++) {
        for (int i = 0; i < barrier->count; i++) {
            vec3s top = v3_along(barrier->points[i], v3(0, 0, 1), BARRIER_HEIGHT_M);
            assert_between(distance_to_colour(mesh, art->steel, top), 0, 0.1);
        }
    }
}

TEST(a_rail_is_drawn_wherever_a_car_would_hit_one) {
    check_seeds(check_rails);
}

TEST(every_kind_of_fence_faces_the_road_where_cars_touch_it) {
    ThemeArt art = theme_art_load(THEME_CAMPUS);
    vec3s points[] = {v3(0, 0, 0), v3(10, 0, 0)};
    for (int i = 0; i < SIDE_COUNT * (FENCE_HEDGE + 1); i++) {
        Arena arena = {0};
        Builder builder = builder_start(&arena);
        Barrier barrier = {points, COUNT_OF(points), i % SIDE_COUNT, BARRIER_RAIL};
        fence_add_segment(&builder, &(Fence){&barrier, i / SIDE_COUNT, &art}, 0);
        float facing_m2 = 0;
        for (const uint32_t *face = builder.mesh.indices;
             face < builder.mesh.indices + builder.mesh.index_count; face += 3) {
            vec3s a = builder.mesh.vertices[face[0]].position;
            vec3s b = builder.mesh.vertices[face[1]].position;
            vec3s c = builder.mesh.vertices[face[2]].position;
            float out_m = side_sign(barrier.side) * (a.y + b.y + c.y) / 3;
            float area_m2 =
                -side_sign(barrier.side) * glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a)).y / 2;
            assert_between(out_m, -0.12, 1.3);
            facing_m2 += out_m < 0.2f ? glm_max(area_m2, 0) : 0;
        }
        assert_between(facing_m2, 4, 40);
        arena_free(&arena);
    }
}

// A chevron is two quads of four vertices, each of which begins at its point.
static void check_chevrons(const Level *level, const RoadArt *art, const Mesh *mesh) {
    int chevrons = 0;
    for (int i = 0; i < mesh->vertex_count; i++) {
        const Vertex *tip = &mesh->vertices[i];
        if (is(tip->colour, art->sign)) {
            NavPoint near = nav_locate(level, tip->position);
            Axes road = level->road.samples[near.cell].axes;
            float inwards = -copysignf(1, near.offset_m);
            vec3s pointing = glms_vec3_sub(tip->position, tip[1].position);
            assert_int_equal(near.zone, ZONE_OFF_TRACK);
            assert_true(glms_vec3_dot(tip->normal, road.forward) < 0);
            assert_true(inwards * glms_vec3_dot(pointing, road.left) > 0);
            chevrons++;
            i += 7;
        }
    }
    assert_true(chevrons > 10);
    for (const RoadSample *at = level->road.samples; at < level->road.samples + level->road.count; at++) {
        if (fabsf(at->curvature) > 1 / 30.0f) {
            vec3s outside = roadside_point(at, at->curvature > 0 ? SIDE_RIGHT : SIDE_LEFT, 0);
            assert_between(distance_to_colour(mesh, art->sign, outside), 0, 12);
        }
    }
}

TEST(chevrons_face_the_driver_and_point_into_every_tight_bend) {
    check_seeds(check_chevrons);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rail_is_drawn_wherever_a_car_would_hit_one),
        cmocka_unit_test(every_kind_of_fence_faces_the_road_where_cars_touch_it),
        cmocka_unit_test(chevrons_face_the_driver_and_point_into_every_tight_bend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
