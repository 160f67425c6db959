#include "art/buildings.h"
#include "art/sandstone.h"
#include "support/check.h"

static Mesh mesh_of(LandmarkKind kind, Lod lod, Arena *arena) {
    ThemeArt art = theme_art_load(landmark_is_rock(kind) ? THEME_DESERT : THEME_CAMPUS);
    return landmark_is_rock(kind) ? sandstone_cliffs(kind, lod, &art.ground, arena)
                                  : building_build(kind, lod, &art.town, arena).shell;
}

// Returns its height.
static float check_fit(LandmarkKind kind, const Mesh *mesh) {
    Landmark landmark = {.kind = kind, .facing = v2(1, 0), .scale = 1};
    float top_m = 0;
    for (const Vertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count; vertex++) {
        assert_near(glms_vec3_norm(vertex->normal), 1, 0.01);
        assert_between(landmark_distance_m(&landmark, v3_xy(vertex->position)), 0,
                       vertex->position.z < 2 ? 0.7 : 2.5);
        top_m = glm_max(top_m, vertex->position.z);
    }
    return top_m;
}

TEST(a_landmark_keeps_within_its_walls_and_gets_cheaper_with_distance) {
    Arena arena = {0};
    for (LandmarkKind kind = 0; kind < LANDMARK_KIND_COUNT; kind++) {
        int triangles = 3500;
        for (Lod lod = 0; lod < LOD_COUNT; lod++) {
            Mesh mesh = mesh_of(kind, lod, &arena);
            assert_between(check_fit(kind, &mesh) / landmark_plans[kind].size.z, 0.9, 1.5);
            assert_between(mesh.index_count / 3.0, 10, triangles);
            triangles = mesh.index_count / 3;
        }
        assert_between(triangles, 10, 700);
    }
    arena_free(&arena);
}

TEST(windows_shine_and_brick_does_not) {
    Arena arena = {0};
    Mesh hall = mesh_of(LANDMARK_HALL, LOD_NEAR, &arena);
    int bricks = 0;
    int panes = 0;
    for (const Vertex *vertex = hall.vertices; vertex < hall.vertices + hall.vertex_count; vertex++) {
        assert_true(vertex->tint == 0 || vertex->gloss == 0);
        bricks += vertex->tint > 0;
        panes += vertex->gloss > 220;
    }
    assert_true(bricks > 20 && panes > 200);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_landmark_keeps_within_its_walls_and_gets_cheaper_with_distance),
        cmocka_unit_test(windows_shine_and_brick_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
