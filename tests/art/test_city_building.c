#include "support/check.h"

#include "art/city/building.h"
#include "art/city/daylight.h"
#include "art/city/shop_signs.h"
#include "art/city/sights.h"

#include <cglm/ray.h>

static bool is_struck(const Mesh *mesh, vec3s from, vec3s way, float reach_m) {
    for (const uint32_t *face = mesh->indices; face < mesh->indices + mesh->index_count; face += 3) {
        float distance_m = 0;
        if (glm_ray_triangle(from.raw, way.raw, mesh->vertices[face[0]].position.raw,
                             mesh->vertices[face[1]].position.raw, mesh->vertices[face[2]].position.raw,
                             &distance_m) &&
            distance_m < reach_m) {
            return true;
        }
    }
    return false;
}

static void check_plot_line(Site *site, const Polygon *plot) {
    for (int side = 0; side < plot->count; side++) {
        Wall wall = wall_of(plot, side);
        for (int i = 0; i < 3; i++) {
            // Not at a simple fraction, where a ray could slip down the joint between two panels.
            vec3s at = wall_point(wall, wall.length_m * (0.2137f + 0.2713f * i), 0.3f, 0);
            at.z = city_height_m(site->city, v3_xy(at)) + 0.6f;
            assert_true(is_struck(&site->shell.mesh, at, v3(-wall.out.x, -wall.out.y, 0), 0.5f));
        }
    }
}

TEST(something_stands_all_along_each_plots_solid_line_and_windows_fill_whole_bays) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        Arena arena = {0};
        const City *city = city_build(100 + theme, &arena);
        BuildingArt art = building_art_load(theme);
        Site *site = site_create(city, &art, &arena);
        for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
            if (block->use != BLOCK_BUILT) {
                continue;
            }
            site_clear(site);
            buildings_raise(site, block);
            check_plot_line(site, &block->plot);
            for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
                const Mesh *mesh = site_mesh(site, layer);
                for (int i = 0; i < mesh->vertex_count; i++) {
                    const Vertex *vertex = &mesh->vertices[i];
                    assert_between(vertex->position.z, -5, 300);
                    assert_near(glms_vec2_distance(v3_xy(vertex->position), block->plot.corners[0]), 0, 400);
                    assert_true(vertex->uv.x == floorf(vertex->uv.x) && vertex->uv.y == floorf(vertex->uv.y));
                }
            }
        }
        arena_free(&arena);
    }
}

TEST(a_sight_is_as_wide_at_its_foot_as_its_cylinder_and_darker_there) {
    Arena arena = {0};
    const City *city = city_build(7, &arena);
    BuildingArt art = building_art_load(THEME_CAMPUS);
    Site *site = site_create(city, &art, &arena);
    const Daylight *daylight = daylight_survey(city, &arena);
    for (SightKind kind = 0; kind < SIGHT_KIND_COUNT; kind++) {
        const Sight *sight = &city->sights[kind];
        Mesh *mesh = &site->shell.mesh;
        site_clear(site);
        sight_raise(site, kind);
        daylight_bake(daylight, mesh);
        const Vertex *lowest = mesh->vertices, *highest = lowest;
        float widest_m = 0;
        for (const Vertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count; vertex++) {
            vec3s offset = glms_vec3_sub(vertex->position, sight->position);
            widest_m = offset.z < 1.5f ? fmaxf(widest_m, glms_vec2_norm(v3_xy(offset))) : widest_m;
            lowest = vertex->position.z < lowest->position.z ? vertex : lowest;
            highest = vertex->position.z > highest->position.z ? vertex : highest;
        }
        assert_near(widest_m, sight->radius_m, 0.5);
        assert_between(highest->colour.a - lowest->colour.a, 40, 255);
    }
    arena_free(&arena);
}

TEST(every_legend_can_be_written) {
    Arena arena = {0};
    for (int legend = 0; legend < LEGEND_COUNT; legend++) {
        assert_between(legend_mesh(legend, &arena).index_count / 3.0, 20, 400);
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(something_stands_all_along_each_plots_solid_line_and_windows_fill_whole_bays),
        cmocka_unit_test(a_sight_is_as_wide_at_its_foot_as_its_cylinder_and_darker_there),
        cmocka_unit_test(every_legend_can_be_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
