#include "art/builder.h"

#include "support/check.h"

// Of a closed mesh; negative if it is inside out. Also holds every normal to the side its face shows.
static float volume_of(const Mesh *mesh) {
    float volume = 0;
    for (int i = 0; i < mesh->index_count; i += 3) {
        vec3s a = mesh->vertices[mesh->indices[i]].position;
        vec3s b = mesh->vertices[mesh->indices[i + 1]].position;
        vec3s c = mesh->vertices[mesh->indices[i + 2]].position;
        vec3s facing = glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a)));
        for (int corner = 0; corner < 3; corner++) {
            assert_between(glms_vec3_dot(facing, mesh->vertices[mesh->indices[i + corner]].normal), 0.9,
                           1.001);
        }
        volume += glms_vec3_dot(a, glms_vec3_cross(b, c)) / 6;
    }
    return volume;
}

TEST(a_box_faces_outwards_however_it_is_placed) {
    Arena arena = {0};
    for (int i = 0; i < 8; i++) {
        Builder builder = builder_start(&arena);
        Transform stretched = transform_scale(builder.transform, v3(i & 1 ? -2 : 2, i & 2 ? -1 : 1, 1));
        builder.transform = transform_turn(transform_move(stretched, v3(1, 2, 3)), v3(1, 1, 0), i);
        builder_box(&builder, v3(1, 0, 0), v3(1, 2, 3));
        assert_near(volume_of(&builder.mesh), 12, 1e-3);
    }
    arena_free(&arena);
}

TEST(cylinders_and_cones_are_closed_and_keep_their_rims_crisp) {
    Arena arena = {0};
    for (Shading shading = SHADING_FLAT; shading <= SHADING_SMOOTH; shading++) {
        Builder cylinder = builder_start(&arena);
        builder_cylinder(&cylinder, v3(1, 1, 1), v3(4, 1, 1), 1, 1, 64, shading);
        assert_near(volume_of(&cylinder.mesh), 3 * PI, 0.03);
        Builder cone = builder_start(&arena);
        builder_cylinder(&cone, v3(0, 0, 0), v3(0, 0, 3), 1, 0, 64, shading);
        assert_near(volume_of(&cone.mesh), PI, 0.01);
        assert_int_equal(cone.mesh.index_count, 2 * 64 * 3);
    }
    arena_free(&arena);
}

TEST(a_tube_keeps_its_radius) {
    Arena arena = {0};
    Builder builder = builder_start(&arena);
    builder_tube(&builder, (vec3s[]){v3(0, 0, 0), v3(0, 0, 1), v3(0, 0, 3)}, 3, 0.5f, 64);
    // Without its ends, two thirds of the volume.
    assert_near(volume_of(&builder.mesh), PI / 2, 0.01);
    arena_free(&arena);
}

TEST(appending_keeps_the_colours_and_grows_the_arrays) {
    Arena arena = {0};
    Builder box = builder_start(&arena);
    box.brush.glow = 77;
    builder_box(&box, v3(0, 0, 0), v3(1, 1, 1));
    Builder row = builder_start(&arena);
    for (int i = 0; i < 100; i++) {
        row.transform = transform_move(row.transform, v3(0.1f, 0, 0));
        builder_append(&row, &box.mesh);
    }
    assert_near(volume_of(&row.mesh), 100, 0.01);
    assert_int_equal(row.mesh.vertices[row.mesh.vertex_count - 1].glow, 77);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_faces_outwards_however_it_is_placed),
        cmocka_unit_test(cylinders_and_cones_are_closed_and_keep_their_rims_crisp),
        cmocka_unit_test(a_tube_keeps_its_radius),
        cmocka_unit_test(appending_keeps_the_colours_and_grows_the_arrays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
