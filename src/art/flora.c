#include "art/flora.h"

#include "art/cacti.h"
#include "art/foliage.h"
#include "art/leaves.h"
#include "art/sandstone.h"
#include "art/undergrowth.h"

// Trunks go on below the origin, so that a tree stays rooted on a slope or on coarse terrain.
#define ROOT_DEPTH 0.2f

// A copy whose faces each catch the light in their own way. `crispness` 1 is wholly flat.
static Mesh faceted(const Mesh *smooth, float crispness, Arena *arena) {
    Mesh mesh = {ARENA_ARRAY(arena, Vertex, smooth->index_count),
                 ARENA_ARRAY(arena, uint32_t, smooth->index_count), smooth->index_count, smooth->index_count};
    for (int i = 0; i < mesh.index_count; i++) {
        mesh.vertices[i] = smooth->vertices[smooth->indices[i]];
        mesh.indices[i] = i;
    }
    for (int i = 0; i < mesh.index_count; i += 3) {
        Vertex *face = &mesh.vertices[i];
        vec3s normal = glms_vec3_crossn(glms_vec3_sub(face[1].position, face[0].position),
                                        glms_vec3_sub(face[2].position, face[0].position));
        for (int corner = 0; corner < 3; corner++) {
            face[corner].normal = glms_vec3_normalize(glms_vec3_lerp(face[corner].normal, normal, crispness));
        }
    }
    return mesh;
}

static void add_trunk(Builder *builder, const PlantArt *art, Lod lod, float radius, float top) {
    const vec2s flared[] = {v2(1.7f * radius, -ROOT_DEPTH), v2(1.5f * radius, 0), v2(radius, 0.06f),
                            v2(0.6f * radius, top)};
    const vec2s spike[] = {v2(1.6f * radius, -ROOT_DEPTH), v2(0, 1.6f * top)};
    builder->brush = (Brush){.colour = art->bark};
    if (lod == LOD_NEAR) {
        builder_lathe(builder, flared, COUNT_OF(flared), 6, SHADING_SMOOTH);
    } else if (lod != LOD_HORIZON) {
        builder_lathe(builder, spike, COUNT_OF(spike), lod == LOD_MIDDLE ? 4 : 3, SHADING_SMOOTH);
    }
}

typedef struct {
    int tiers;
    float crown_base, radius;
    float fullness; // 1 is a straight cone; less is rounder
} Conifer;

// A ring of drooping boughs. Near by, its hem is notched and it has an underside.
static void add_tier(Builder *builder, Lod lod, float hem, float peak, float radius, Random *random) {
    static const int point_counts[LOD_COUNT] = {16, 6, 4, 4};
    int points = point_counts[lod];
    float turn = random_range(random, 0, TAU);
    int apex = add_leaf_vertex(builder, v3(0, 0, peak), v3(0, 0, 1), peak > 0.99f ? 0.85f : 0.3f * hem);
    for (int i = 0; i < points; i++) {
        bool notch = lod == LOD_NEAR && i % 2 == 1;
        float reach = notch ? 0.66f : random_range(random, 0.9f, 1.12f);
        float angle = turn + TAU * i / points;
        float z = lerp(peak, hem, notch ? 0.8f : lerp(1, reach, 0.6f));
        // The lower boughs stand in the shade of their neighbours, which shadow maps show only near by.
        float light = lerp(lod <= LOD_MIDDLE ? 0.45f : 0.25f, 1.1f, hem) * (notch             ? 0.6f
                                                                            : lod == LOD_NEAR ? 1
                                                                                              : 0.85f);
        add_leaf_vertex(builder, radial(angle, radius * reach, z), radial(angle, 1, 0.75f), light);
        builder_face(builder, apex, apex + 1 + i, apex + 1 + (i + 1) % points);
    }
    if (lod <= LOD_MIDDLE) {
        int heart = add_leaf_vertex(builder, v3(0, 0, lerp(hem, peak, 0.3f)), v3(0, 0, -1), 0);
        for (int i = 0; i < points; i++) {
            builder_face(builder, heart, apex + 1 + (i + 1) % points, apex + 1 + i);
        }
    }
}

static void add_conifer(Builder *builder, const PlantArt *art, Lod lod, Conifer conifer, Random *random) {
    if (lod == LOD_HORIZON) {
        add_tier(builder, lod, 0, 1, 1.2f * conifer.radius, random);
        return;
    }
    add_trunk(builder, art, lod, 0.022f, conifer.crown_base + 0.15f);
    int tiers = lod == LOD_FAR ? 3 : conifer.tiers;
    for (int tier = 0; tier < tiers; tier++) {
        float rise = (float)tier / (tiers + 0.4f);
        float peak = tier + 1 == tiers ? 1 : glm_min(rise + 2.0f / (tiers + 0.4f), 0.95f);
        float radius = conifer.radius * powf(1 - rise, conifer.fullness) * (lod == LOD_FAR ? 1.1f : 1);
        add_tier(builder, lod, lerp(conifer.crown_base, 1, rise), lerp(conifer.crown_base, 1, peak), radius,
                 random);
    }
}

typedef struct {
    vec3s centre;
    float radius, half_height;
} Lump;

// A rough ball, dark below and light on top.
static void add_lump(Builder *builder, Lod lod, Lump lump, Random *random) {
    static const struct {
        int rings, sides;
        float swell; // makes up for the corners that are cut
    } shapes[LOD_COUNT] = {{4, 7, 1}, {2, 5, 1.1f}, {2, 4, 1.14f}, {1, 4, 1.25f}};
    int rings = shapes[lod].rings;
    int sides = shapes[lod].sides;
    int first = builder->mesh.vertex_count;
    int last = first + rings * sides + 1;
    for (int i = first; i <= last; i++) {
        int ring = (i - first + sides - 1) / sides;
        float polar = PI * ring / (rings + 1);
        vec3s out = radial(TAU * (i - first + 0.5f * ring) / sides, sinf(polar), -cosf(polar));
        float swell = shapes[lod].swell * random_range(random, 0.88f, 1.1f);
        vec3s size = v3(lump.radius * swell, lump.radius * swell, lump.half_height * (out.z < 0 ? 0.75f : 1));
        add_leaf_vertex(builder, glms_vec3_add(lump.centre, glms_vec3_mul(out, size)), out,
                        ramp(-0.9f, 0.7f, out.z));
    }
    for (int side = 0; side < sides; side++) {
        int next = (side + 1) % sides;
        builder_face(builder, first, first + 1 + next, first + 1 + side);
        builder_face(builder, last, last - sides + side, last - sides + next);
        for (int below = first + 1; below + sides < last; below += sides) {
            builder_face(builder, below + side, below + next, below + sides + side);
            builder_face(builder, below + next, below + sides + next, below + sides + side);
        }
    }
}

// A dome of leaves with a ragged, drooping hem.
static void add_bough(Builder *builder, Lod lod, Lump lump, Random *random) {
    int points = lod == LOD_NEAR ? 12 : 6;
    int ring = lod == LOD_NEAR ? 6 : 3;
    float turn = random_range(random, 0, TAU);
    float light = lerp(0.55f, 1, lump.centre.z);
    int top =
        add_leaf_vertex(builder, v3_along(lump.centre, v3(0, 0, 1), lump.half_height), v3(0, 0, 1), light);
    int heart =
        add_leaf_vertex(builder, v3_along(lump.centre, v3(0, 0, -0.3f), lump.half_height), v3(0, 0, -1), 0);
    int shoulder = heart + 1;
    int hem = shoulder + ring;
    for (int i = 0; i < ring; i++) {
        float angle = turn + TAU * i / ring;
        vec3s out = radial(angle, 0.68f * lump.radius, lump.half_height * random_range(random, 0.4f, 0.7f));
        add_leaf_vertex(builder, glms_vec3_add(lump.centre, out), radial(angle, 0.6f, 1), light);
    }
    for (int i = 0; i < points; i++) {
        float angle = turn + TAU * i / points;
        bool notch = lod == LOD_NEAR && i % 2 == 0;
        float reach = notch ? 0.84f : random_range(random, 0.95f, 1.15f);
        vec3s out = radial(angle, reach * lump.radius, lump.half_height * (notch ? -0.25f : -0.65f * reach));
        add_leaf_vertex(builder, glms_vec3_add(lump.centre, out), radial(angle, 1, 0.3f),
                        (notch ? 0.35f : 0.65f) * light);
        builder_face(builder, heart, hem + (i + 1) % points, hem + i);
    }
    for (int i = 0; i < ring; i++) {
        int next = (i + 1) % ring;
        builder_face(builder, top, shoulder + i, shoulder + next);
        builder_face(builder, shoulder + i, hem + 2 * i, hem + 2 * i + 1);
        builder_face(builder, shoulder + i, hem + 2 * i + 1, shoulder + next);
        builder_face(builder, shoulder + next, hem + 2 * i + 1, hem + 2 * next);
    }
}

static void add_far_bough(Builder *builder, Lump lump, Random *random) {
    enum { SIDES = 4 };
    float turn = random_range(random, 0, TAU);
    float light = lerp(0.55f, 1, lump.centre.z);
    int top =
        add_leaf_vertex(builder, v3_along(lump.centre, v3(0, 0, 1.1f), lump.half_height), v3(0, 0, 1), light);
    for (int i = 0; i < SIDES; i++) {
        float angle = turn + TAU * i / SIDES;
        vec3s out = radial(angle, 1.3f * lump.radius, -0.6f * lump.half_height);
        add_leaf_vertex(builder, glms_vec3_add(lump.centre, out), radial(angle, 1, 0.5f), 0.6f * light);
        builder_face(builder, top, top + 1 + i, top + 1 + (i + 1) % SIDES);
    }
}

// On the horizon the crown is a single lump of radius `spread`.
static void add_broadleaf(Builder *builder, const PlantArt *art, Lod lod, const Lump *boughs, int count,
                          float spread, Random *random) {
    if (lod == LOD_HORIZON) {
        add_lump(builder, lod, (Lump){v3(0, 0, 0.42f), spread, 0.58f}, random);
        return;
    }
    add_trunk(builder, art, lod, 0.03f, 0.55f);
    for (const Lump *bough = boughs; bough < boughs + count; bough++) {
        if (lod == LOD_FAR) {
            add_far_bough(builder, *bough, random);
            continue;
        }
        builder->brush = (Brush){.colour = art->bark};
        if (lod == LOD_NEAR) {
            builder_tube(builder, (vec3s[]){v3(0, 0, 0.45f * bough->centre.z), bough->centre}, 2, 0.012f, 3);
        }
        add_bough(builder, lod, *bough, random);
    }
}

static void add_boulder(Builder *builder, Lod lod, Random *random) {
    add_lump(builder, lod, (Lump){v3(0, 0, 0.2f), 1.15f, 0.95f}, random);
    if (lod <= LOD_MIDDLE) {
        add_lump(builder, LOD_MIDDLE, (Lump){v3(0.7f, 0.45f, 0), 0.5f, 0.45f}, random);
    }
    // Planes along which the stone has split.
    static const vec3s cleavages[] = {{{0.3f, 0.1f, 0.95f}}, {{-0.8f, 0.3f, 0.52f}}, {{0.2f, -0.93f, 0.3f}}};
    for (int i = 0; i < builder->mesh.vertex_count; i++) {
        Vertex *vertex = &builder->mesh.vertices[i];
        for (int k = 0; k < COUNT_OF(cleavages); k++) {
            float beyond = glm_max(glms_vec3_dot(vertex->position, cleavages[k]) - 0.78f, 0);
            vertex->position = v3_along(vertex->position, cleavages[k], -beyond);
        }
        vertex->sway = 0;
        vertex->gloss = 70;
        vertex->texture = TEXTURE_ROCK;
    }
}

// Billows of leaves, lit as parts of one round crown. The lowest stand on limbs.
static void add_maple(Builder *builder, const PlantArt *art, Lod lod, Random *random) {
    static const struct {
        int count, limbs;
        Lod lod;
        float size;
    } billows[LOD_COUNT] = {{17, 4, LOD_MIDDLE, 0.135f},
                            {7, 0, LOD_FAR, 0.19f},
                            {1, 0, LOD_MIDDLE, 0.35f},
                            {1, 0, LOD_HORIZON, 0.31f}};
    const Lump crown = {v3(0, 0, 0.62f), 0.37f, 0.38f};
    add_trunk(builder, art, lod, 0.03f, 0.5f);
    int count = billows[lod].count;
    float size = billows[lod].size;
    if (count == 1) {
        add_lump(builder, billows[lod].lod, (Lump){v3(0, 0, 0.58f), size, 0.42f}, random);
    }
    for (int i = 0; count > 1 && i < count; i++) {
        float z = 1 - 1.7f * i / (count - 1);
        vec3s centre = glms_vec3_add(crown.centre, radial(2.4f * i, sqrtf(1 - z * z) * (crown.radius - size),
                                                          z * (crown.half_height - size)));
        add_lump(builder, billows[lod].lod, (Lump){centre, 1.15f * size, size}, random);
        if (i >= count - billows[lod].limbs) {
            builder->brush = (Brush){.colour = art->bark};
            builder_tube(builder, (vec3s[]){v3(0, 0, 0.24f), centre}, 2, 0.013f, 3);
        }
    }
    for (Vertex *leaf = builder->mesh.vertices; leaf < builder->mesh.vertices + builder->mesh.vertex_count;
         leaf++) {
        if (leaf->tint == 0) {
            continue;
        }
        vec3s out = glms_vec3_divs(glms_vec3_sub(leaf->position, crown.centre), crown.radius);
        leaf->normal = glms_vec3_normalize(v3_along(v3_along(leaf->normal, out, 1.2f), v3(0, 0, 1), 0.4f));
        leaf->colour =
            colour_mix(leaf->colour, colour_scale(colour_from_hex(0xffffff), 0.75f + 0.25f * out.z), 0.5f);
    }
}

static void add_stones(Builder *builder, Random *random) {
    for (int i = 0; i < 3; i++) {
        float size = 0.7f / (1 + i);
        add_lump(builder, LOD_FAR, (Lump){radial(2.4f * i, 0.6f * i, 0.1f * size), size, 0.8f * size},
                 random);
    }
    for (int i = 0; i < builder->mesh.vertex_count; i++) {
        builder->mesh.vertices[i].sway = 0;
    }
}

static const struct {
    int count;
    float size;
} sprigs[SPECIES_COUNT] = {
    [SPECIES_OAK] = {70, 0.17f},
    [SPECIES_POPLAR] = {40, 0.15f},
    [SPECIES_MAPLE] = {130, 0.16f},
    [SPECIES_BUSH] = {22, 0.55f},
};

Mesh flora_solid_leaves(Species species, const Mesh *near, Arena *arena) {
    return leaves_build_solid(near, sprigs[species].count, sprigs[species].size, arena);
}

Mesh flora_leaves(Species species, const Mesh *near, Arena *arena) {
    if (species <= SPECIES_PINE) {
        return needles_build(near, arena);
    }
    return leaves_build(near, sprigs[species].count, sprigs[species].size, arena);
}

bool species_is_leafy(Species species) {
    return species <= SPECIES_MAPLE || (species >= SPECIES_TUFT && species <= SPECIES_BUSH) ||
           species == SPECIES_BLOOMS;
}

static void add_small_plant(Builder *builder, Species species, Lod lod, const PlantArt *art, Random *random) {
    switch (species) {
    case SPECIES_TUFT:
        undergrowth_add_tuft(builder, random);
        break;
    case SPECIES_FERN:
        undergrowth_add_fern(builder, random);
        break;
    case SPECIES_PRICKLY_PEAR:
        cacti_add_prickly_pear(builder, lod, art->flowers.colours[0], random);
        break;
    case SPECIES_AGAVE:
        cacti_add_agave(builder, lod, random);
        break;
    case SPECIES_BLOOMS:
        undergrowth_add_blooms(builder, art, lod, random);
        break;
    case SPECIES_FLOWERS:
        undergrowth_add_flowers(builder, art, lod, random);
        break;
    case SPECIES_MUSHROOMS:
        undergrowth_add_mushrooms(builder, lod, random);
        break;
    default:
        undergrowth_add_crystals(builder, random);
    }
}

Mesh flora_build(Species species, Lod lod, const ThemeArt *theme, Arena *arena) {
    static const Conifer conifers[] = {
        [SPECIES_SPRUCE] = {7, 0.13f, 0.22f, 1},
        [SPECIES_FIR] = {6, 0.1f, 0.27f, 0.9f},
        [SPECIES_PINE] = {5, 0.36f, 0.21f, 0.7f},
    };
    static const Lump oak[] = {
        {{{0.02f, 0, 0.86f}}, 0.21f, 0.14f},       {{{0.17f, 0.08f, 0.7f}}, 0.2f, 0.13f},
        {{{-0.15f, 0.12f, 0.72f}}, 0.19f, 0.13f},  {{{-0.03f, -0.18f, 0.68f}}, 0.2f, 0.13f},
        {{{0.22f, -0.13f, 0.52f}}, 0.19f, 0.12f},  {{{0.02f, 0.24f, 0.5f}}, 0.2f, 0.13f},
        {{{-0.23f, -0.07f, 0.47f}}, 0.19f, 0.12f},
    };
    static const Lump poplar[] = {
        {{{0, 0, 0.85f}}, 0.1f, 0.15f},
        {{{0.04f, 0.02f, 0.69f}}, 0.14f, 0.17f},
        {{{-0.05f, 0.01f, 0.55f}}, 0.15f, 0.17f},
        {{{0.03f, -0.04f, 0.38f}}, 0.16f, 0.17f},
    };
    const PlantArt *art = &theme->plants;
    Random random = random_stream(species, "flora");
    Builder builder = builder_start(arena);
    switch (species) {
    case SPECIES_OAK:
        add_broadleaf(&builder, art, lod, oak, COUNT_OF(oak), 0.36f, &random);
        break;
    case SPECIES_POPLAR:
        add_broadleaf(&builder, art, lod, poplar, COUNT_OF(poplar), 0.18f, &random);
        break;
    case SPECIES_BOULDER:
        add_boulder(&builder, lod, &random);
        return lod <= LOD_MIDDLE ? faceted(&builder.mesh, 1, arena) : builder.mesh;
    case SPECIES_BUSH:
        add_bough(&builder, lod, (Lump){v3(0, 0, 0.4f), 0.7f, 0.6f}, &random);
        add_bough(&builder, lod, (Lump){v3(0.6f, 0.3f, 0.15f), 0.6f, 0.45f}, &random);
        add_bough(&builder, lod, (Lump){v3(-0.4f, -0.35f, 0.1f), 0.6f, 0.4f}, &random);
        break;
    case SPECIES_MAPLE:
        add_maple(&builder, art, lod, &random);
        return lod <= LOD_MIDDLE ? faceted(&builder.mesh, 0.55f, arena) : builder.mesh;
    case SPECIES_SAGUARO:
    case SPECIES_OLD_SAGUARO:
        cacti_add_saguaro(&builder, lod, species == SPECIES_SAGUARO ? 2 : 3);
        return builder.mesh;
    case SPECIES_HOODOO:
    case SPECIES_STACK:
        sandstone_add_hoodoo(&builder, lod, species == SPECIES_HOODOO, &theme->ground, &random);
        return builder.mesh;
    case SPECIES_STONES:
        add_stones(&builder, &random);
        return faceted(&builder.mesh, 1, arena);
    case SPECIES_SPRUCE:
    case SPECIES_FIR:
    case SPECIES_PINE:
        add_conifer(&builder, art, lod, conifers[species], &random);
        break;
    default:
        add_small_plant(&builder, species, lod, art, &random);
        return builder.mesh;
    }
    return lod == LOD_NEAR ? faceted(&builder.mesh, 0.6f, arena) : builder.mesh;
}
