#include "art/water.h"

#include "art/colour.h"

enum { SPOKES = 64 };

Mesh water_build(const Lake *lake, const GroundArt *art, Arena *arena) {
    // (metres out from the shore, how deep it looks)
    static const vec2s rings[] = {{{-LAKE_BANK_M / 2, 0}}, {{0, 0}}, {{9, 0.55f}}, {{45, 1}}};
    Builder builder = builder_start(arena);
    if (lake->radius_m == 0) {
        return builder.mesh;
    }
    vec3s centre = v3(lake->centre.x, lake->centre.y, lake->level_m);
    builder.brush = (Brush){.colour = art->deeps, .gloss = 240};
    int hub = builder_vertex(&builder, centre, v3(0, 0, 1));
    for (int spoke = 0; spoke < SPOKES; spoke++) {
        vec3s out = v3(cosf(TAU * spoke / SPOKES), sinf(TAU * spoke / SPOKES), 0);
        int here = builder.mesh.vertex_count;
        int next = hub + 1 + (spoke + 1) % SPOKES * COUNT_OF(rings);
        for (int i = 0; i < COUNT_OF(rings); i++) {
            builder.brush.colour = colour_mix(art->shallows, art->deeps, rings[i].y);
            builder_vertex(&builder, v3_along(centre, out, lake_reach_m(lake, v3_xy(out)) - rings[i].x),
                           v3(0, 0, 1));
            bool innermost = i + 1 == COUNT_OF(rings);
            builder_face(&builder, here + i, next + i, innermost ? hub : next + i + 1);
            if (!innermost) {
                builder_face(&builder, here + i, next + i + 1, here + i + 1);
            }
        }
    }
    return builder.mesh;
}
