#include "core/packed_mesh.h"
#include "core/random.h"
#include "support/check.h"

#include <string.h>

static vec3s random_point(Random *random) {
    vec3s point;
    for (int axis = 0; axis < 3; axis++) {
        point.raw[axis] = random_range(random, -1, 1);
    }
    return point;
}

// Each vertex comes twice running, and the last is left unused.
static Mesh random_mesh(int triangles, bool textured, Arena *arena) {
    Random random = random_stream((uint32_t)triangles, "test");
    int count = 3 * triangles;
    Mesh mesh = {ARENA_ARRAY(arena, Vertex, count + 1), ARENA_ARRAY(arena, uint32_t, count), count + 1,
                 count};
    for (int i = 0; i < count; i += 2) {
        Vertex *vertex = &mesh.vertices[i];
        vertex->position = random_point(&random);
        vertex->normal = random_point(&random);
        vertex->colour = colour_from_hex(random_bits(&random));
        vertex->sway = (uint8_t)(i % 8);
        vertex->uv.y = textured ? (float)i : 0;
        vertex[1] = *vertex;
    }
    mesh.vertices[count].position.x = 100;
    for (int i = 0; i < count; i++) {
        mesh.indices[i] = (uint32_t)i;
    }
    return mesh;
}

static PackedVertex corner_of(const PackedMesh *mesh, int corner) {
    size_t index = mesh->index_size == sizeof(uint16_t) ? ((const uint16_t *)mesh->indices)[corner]
                                                        : ((const uint32_t *)mesh->indices)[corner];
    assert_in_range(index, 0, mesh->vertex_count - 1);
    PackedVertex vertex = {0};
    memcpy(&vertex, (const char *)mesh->vertices + index * mesh->packing, mesh->packing);
    return vertex;
}

static vec3s unpack_normal(uint32_t bits) {
    vec3s normal;
    for (int axis = 0; axis < 3; axis++) {
        normal.raw[axis] = (float)((int)((bits >> 10 * axis & 1023) ^ 512) - 512);
    }
    return glms_vec3_normalize(normal);
}

static void check_packing(int triangles, Packing packing, size_t index_size) {
    Arena arena = {0};
    Mesh mesh = random_mesh(triangles, packing != PACK_PLAIN, &arena);
    PackedMesh packed = mesh_pack(&mesh, packing, &arena);
    assert_int_equal(packed.index_size, index_size);
    assert_int_equal(packed.vertex_count, mesh.index_count / 2);
    assert_int_equal(packed.index_count, mesh.index_count);
    assert_int_equal(packed.most_sway, 6);
    assert_between(packed.high.x, 0.5, 1);
    for (int i = 0; i < mesh.index_count; i++) {
        PackedVertex got = corner_of(&packed, i);
        const Vertex *wanted = &mesh.vertices[i];
        assert_true(glms_vec3_eqv(got.position, wanted->position) && glms_vec2_eqv(got.uv, wanted->uv));
        assert_memory_equal(&got.colour, &wanted->colour, sizeof(Colour));
        assert_int_equal(got.sway, wanted->sway);
        assert_near(glms_vec3_distance(unpack_normal(got.normal), glms_vec3_normalize(wanted->normal)), 0,
                    0.0015);
    }
    arena_free(&arena);
}

TEST(a_plain_mesh_packs_narrow_and_keeps_its_triangles) {
    check_packing(100, PACK_PLAIN, 2);
}

TEST(a_textured_mesh_packs_wide) {
    check_packing(100, PACK_WITH_UV, 2);
    check_packing(100, PACK_WHOLE, 2);
}

TEST(a_huge_mesh_gets_long_indices) {
    check_packing(43692, PACK_PLAIN, 4);
}

TEST(an_empty_mesh_takes_no_room) {
    Arena arena = {0};
    PackedMesh packed = mesh_pack(&(Mesh){0}, PACK_PLAIN, &arena);
    assert_int_equal(packed_mesh_size(&packed), 0);
    assert_null(arena.newest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_mesh_packs_narrow_and_keeps_its_triangles),
        cmocka_unit_test(a_textured_mesh_packs_wide),
        cmocka_unit_test(a_huge_mesh_gets_long_indices),
        cmocka_unit_test(an_empty_mesh_takes_no_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
