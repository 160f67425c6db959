#include "art/roadside.h"
#include "level/nav.h"
#include "support/check.h"

typedef void Check(const Level *level, const RoadArt *art, const Mesh *mesh);

static void check_seeds(Check *check) {
    RoadArt art = theme_art_load(THEME_NIGHT).road;
    for (int seed = 30; seed < 34; seed++) {
        Arena arena = {0};
        Level *level = level_from_seed(seed, THEME_NIGHT);
        const Roadside *stretches = roadside_build(level, &art, &arena);
        Builder all = builder_start(&arena);
        for (int i = 0; i < roadside_stretch_count(&level->road); i++) {
            builder_append(&all, &stretches[i].bold.mesh);
        }
        check(level, &art, &all.mesh);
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
        cmocka_unit_test(chevrons_face_the_driver_and_point_into_every_tight_bend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
