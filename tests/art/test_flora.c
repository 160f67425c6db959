#include "art/flora.h"
#include "support/check.h"

// (radius, top)
static vec2s outline(const Mesh *mesh) {
    vec2s size = {0};
    for (int i = 0; i < mesh->vertex_count; i++) {
        vec3s position = mesh->vertices[i].position;
        assert_near(glms_vec3_norm(mesh->vertices[i].normal), 1, 0.01);
        size = glms_vec2_maxv(size, v2(glms_vec2_norm(v3_xy(position)), position.z));
    }
    return size;
}

TEST(each_level_of_a_tree_is_cheaper_and_keeps_its_outline) {
    static const int most_triangles[LOD_COUNT] = {400, 130, 32, 8};
    ThemeArt art = theme_art_load(THEME_NIGHT);
    Arena arena = {0};
    for (Species species = SPECIES_SPRUCE; species <= SPECIES_MAPLE; species++) {
        Mesh near = flora_build(species, LOD_NEAR, &art, &arena);
        vec2s size = outline(&near);
        for (Lod lod = 0; lod < LOD_COUNT; lod++) {
            Mesh mesh = flora_build(species, lod, &art, &arena);
            assert_between(mesh.index_count, 3, 3 * most_triangles[lod]);
            assert_near(outline(&mesh).x, size.x, 0.25 * size.x);
            assert_near(outline(&mesh).y, 1, 0.03);
        }
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_of_a_tree_is_cheaper_and_keeps_its_outline)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
