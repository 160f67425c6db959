#include "view/place/scenery.h"

#include "art/colour.h"

// Plants are sorted into cells, and cells into square blocks. The trees of a distant cell are one mesh, and
// so are those of a very distant block, because thousands of tiny instances cost more than their triangles.
#define CELL_M 96.0f
enum { BLOCK_SIDE = 3, BLOCK_CELLS = BLOCK_SIDE * BLOCK_SIDE, SPARSE_STRIDE = 3 };

// Distances at a detail of 1. No level of a tree gives way to the next at once: over the last share of its
// distance it shrinks or sinks out of sight within its successor.
#define TREES_NEAR_M 64.0f
#define TREES_MIDDLE_M 140.0f
#define TREES_FAR_M 310.0f
#define TREES_SPARSE_M 740.0f
#define TREES_LAST_M 10000.0f
// Any lower, and the trees beside the road ahead would be seen in their crudest shapes.
#define TREES_LEAST_DETAIL 0.58f
#define HANDOVER_SHARE 0.16f
#define HIDDEN_WIDTH 0.6f
#define HIDDEN_DEPTH_M 9.0f
#define BURIED_DEPTH_M 26.0f
#define GLOW_LIGHT_M 170.0f
// A plant is in sight for this many times its height, and at its best for a share of that.
#define PLANT_SIGHT_HEIGHTS 100.0f
#define PLANT_SIGHT_LIMIT_M 260.0f
#define PLANT_NEAR_SHARE 0.3f

// Cut-out leaves overlap many times, which is too dear for the lowest preset.
#define LEAVES_LEAST_DETAIL 0.6f
#define SMALLEST_LIT_PLANT_M 1.55f

typedef struct {
    Plant *plants;
    int count;
} Bed;

typedef struct {
    Bed trees, undergrowth;
    const Shelved *far, *horizon;
} Cell;

typedef struct {
    vec2s corner;
    Cell cells[BLOCK_CELLS];
    const Shelved *sparse, *infill; // together they are the cells' horizons
} Block;

struct Scenery {
    const Shelved *species[SPECIES_COUNT][LOD_COUNT];
    const Shelved *leaves[SPECIES_COUNT], *solid_leaves[SPECIES_COUNT];
    Block *blocks;
    int columns, rows;
    vec2s corner;
};

static Cell *cell_at(const Scenery *scenery, vec3s position) {
    int column = (int)((position.x - scenery->corner.x) / CELL_M);
    int row = (int)((position.y - scenery->corner.y) / CELL_M);
    column = clamp_int(column, 0, scenery->columns * BLOCK_SIDE - 1);
    row = clamp_int(row, 0, scenery->rows * BLOCK_SIDE - 1);
    Block *block = &scenery->blocks[row / BLOCK_SIDE * scenery->columns + column / BLOCK_SIDE];
    return &block->cells[row % BLOCK_SIDE * BLOCK_SIDE + column % BLOCK_SIDE];
}

static Bed *bed_of(const Scenery *scenery, const Plant *plant) {
    Cell *cell = cell_at(scenery, plant->position);
    return plant->species <= SPECIES_BOULDER ? &cell->trees : &cell->undergrowth;
}

static void sort_into_beds(Scenery *scenery, Planting planting, Arena *arena) {
    for (int i = 0; i < planting.count; i++) {
        bed_of(scenery, &planting.plants[i])->count++;
    }
    for (int i = 0; i < planting.count; i++) {
        Bed *bed = bed_of(scenery, &planting.plants[i]);
        if (!bed->plants) {
            *bed = (Bed){ARENA_ARRAY(arena, Plant, bed->count), 0};
        }
        bed->plants[bed->count++] = planting.plants[i];
    }
}

static void lay_blocks(Scenery *scenery, const Terrain *terrain, Arena *arena) {
    float block_m = BLOCK_SIDE * CELL_M;
    scenery->corner = glms_vec2_subs(terrain->origin, FAR_FOREST_DEPTH_M);
    scenery->columns = (int)ceilf((terrain->columns * terrain->cell_m + 2 * FAR_FOREST_DEPTH_M) / block_m);
    scenery->rows = (int)ceilf((terrain->rows * terrain->cell_m + 2 * FAR_FOREST_DEPTH_M) / block_m);
    scenery->blocks = ARENA_ARRAY(arena, Block, scenery->columns * scenery->rows);
    for (int i = 0; i < scenery->columns * scenery->rows; i++) {
        int row = i / scenery->columns;
        scenery->blocks[i].corner =
            glms_vec2_add(scenery->corner, glms_vec2_scale(v2(i % scenery->columns, row), block_m));
    }
}

// Appends to a mesh that has room. Trees are scaled almost evenly, so their normals need only be turned.
static void bake_plant(Mesh *baked, const Plant *plant, const Mesh *mesh) {
    Axes turn = axes_of(glms_quatv(plant->yaw_rad, v3(0, 0, 1)));
    vec3s scale = v3(plant->width_m, plant->width_m, plant->height_m);
    for (int i = 0; i < mesh->index_count; i++) {
        baked->indices[baked->index_count++] = baked->vertex_count + mesh->indices[i];
    }
    for (const Vertex *from = mesh->vertices; from < mesh->vertices + mesh->vertex_count; from++) {
        baked->vertices[baked->vertex_count++] = (Vertex){
            .position =
                glms_vec3_add(plant->position, axes_to_world(turn, glms_vec3_mul(from->position, scale))),
            .normal = axes_to_world(turn, from->normal),
            .colour = from->tint ? colour_multiply(from->colour, plant->tint) : from->colour,
        };
    }
}

typedef struct {
    Mesh meshes[SPECIES_COUNT][LOD_COUNT];
} Shapes;

typedef enum { PICK_ALL, PICK_SPARSE, PICK_INFILL } Pick;

static bool is_picked(Pick pick, int tree) {
    return pick == PICK_ALL || (pick == PICK_SPARSE) == (tree % SPARSE_STRIDE == 0);
}

static const Shelved *bake_cells(const Shapes *shapes, const Cell *cells, int count, Lod lod, Pick pick,
                                 Shelf *shelf) {
    int vertex_count = 0;
    int index_count = 0;
    for (const Cell *cell = cells; cell < cells + count; cell++) {
        for (int i = 0; i < cell->trees.count; i++) {
            const Mesh *mesh = &shapes->meshes[cell->trees.plants[i].species][lod];
            vertex_count += is_picked(pick, i) * mesh->vertex_count;
            index_count += is_picked(pick, i) * mesh->index_count;
        }
    }
    Arena scratch = {0};
    Mesh baked = {.vertices = ARENA_ARRAY(&scratch, Vertex, vertex_count),
                  .indices = ARENA_ARRAY(&scratch, uint32_t, index_count)};
    for (const Cell *cell = cells; cell < cells + count; cell++) {
        for (int i = 0; i < cell->trees.count; i++) {
            Plant plant = cell->trees.plants[i];
            // Those that are left furthest away are wider, to stand for the rest.
            bool widened = lod == LOD_HORIZON && is_picked(PICK_SPARSE, i) && species_is_leafy(plant.species);
            plant.width_m *= widened ? 1.4f : 1;
            if (is_picked(pick, i)) {
                bake_plant(&baked, &plant, &shapes->meshes[plant.species][lod]);
            }
        }
    }
    const Shelved *shelved = shelf_add(shelf, baked, (MeshStyle){MATERIAL_FOLIAGE, .no_shadow = true});
    arena_free(&scratch);
    return shelved;
}

static Material material_of(Species species) {
    if (species == SPECIES_TUFT || species == SPECIES_FERN) {
        return MATERIAL_CUTOUT;
    }
    if (species >= SPECIES_HOODOO && species <= SPECIES_BOULDER) {
        return MATERIAL_TEXTURED;
    }
    return species_is_leafy(species) ? MATERIAL_FOLIAGE : MATERIAL_PLAIN;
}

static bool casts_shadow(Species species) {
    return species <= SPECIES_BOULDER || (species >= SPECIES_BUSH && species <= SPECIES_AGAVE);
}

Scenery *scenery_create(const Terrain *terrain, const ThemeArt *art, Planting trees, Planting undergrowth,
                        Shelf *shelf) {
    Scenery *scenery = ARENA_NEW(&shelf->arena, Scenery);
    Shapes shapes;
    for (Species species = 0; species < SPECIES_COUNT; species++) {
        MeshStyle style = {material_of(species), .no_shadow = !casts_shadow(species)};
        for (Lod lod = 0; lod < LOD_COUNT; lod++) {
            shapes.meshes[species][lod] = flora_build(species, lod, art, &shelf->workshop);
            scenery->species[species][lod] = shelf_add(shelf, shapes.meshes[species][lod], style);
        }
        const Mesh *near = &shapes.meshes[species][LOD_NEAR];
        scenery->leaves[species] = shelf_add(shelf, flora_leaves(species, near, &shelf->workshop),
                                             (MeshStyle){MATERIAL_CUTOUT, .no_shadow = true});
        scenery->solid_leaves[species] = shelf_add(shelf, flora_solid_leaves(species, near, &shelf->workshop),
                                                   (MeshStyle){MATERIAL_FOLIAGE, .no_shadow = true});
    }
    lay_blocks(scenery, terrain, &shelf->arena);
    sort_into_beds(scenery, trees, &shelf->arena);
    sort_into_beds(scenery, undergrowth, &shelf->arena);
    for (int i = 0; i < scenery->columns * scenery->rows; i++) {
        Block *block = &scenery->blocks[i];
        block->infill = bake_cells(&shapes, block->cells, BLOCK_CELLS, LOD_HORIZON, PICK_INFILL, shelf);
        block->sparse = bake_cells(&shapes, block->cells, BLOCK_CELLS, LOD_HORIZON, PICK_SPARSE, shelf);
        for (Cell *cell = block->cells; cell < block->cells + BLOCK_CELLS; cell++) {
            cell->far = bake_cells(&shapes, cell, 1, LOD_FAR, PICK_ALL, shelf);
            cell->horizon = bake_cells(&shapes, cell, 1, LOD_HORIZON, PICK_ALL, shelf);
        }
    }
    return scenery;
}

static Instance instance_of(const Plant *plant, float size) {
    return (Instance){
        .pose = {glms_quatv(plant->yaw_rad, v3(0, 0, 1)), plant->position},
        .scale = glms_vec3_scale(v3(plant->width_m, plant->width_m, plant->height_m), size),
        .tint = plant->tint,
    };
}

// A number from 0 to 1 that is the plant's own.
static float quirk(const Plant *plant) {
    return 0.5f + wrap_around(7 * plant->yaw_rad, 1);
}

// How far the level that ends at `end_m` and its successor are each hidden, from 0 to 1.
static vec2s handover(float distance_m, float end_m) {
    float progress = ramp((1 - HANDOVER_SHARE) * end_m, end_m, distance_m);
    return v2(ramp(0.4f, 1, progress), ramp(0.6f, 0, progress));
}

static void draw_plant(const Scenery *scenery, Scene *scene, Species species, Lod lod,
                       const Instance *instance, float detail) {
    shelved_draw(scenery->species[species][lod], scene, instance);
    if (lod == LOD_NEAR) {
        shelved_draw(detail >= LEAVES_LEAST_DETAIL ? scenery->leaves[species]
                                                   : scenery->solid_leaves[species],
                     scene, instance);
    }
}

static void draw_tree(const Scenery *scenery, Scene *scene, const Plant *plant, Lod lod, float hidden,
                      float detail) {
    if (hidden < 1) {
        Instance instance = instance_of(plant, 1 - 0.1f * hidden);
        instance.scale.x = instance.scale.y = plant->width_m * lerp(1, HIDDEN_WIDTH, hidden);
        draw_plant(scenery, scene, plant->species, lod, &instance, detail);
    }
}

static void draw_trees(const Scenery *scenery, Scene *scene, Bed bed, float detail) {
    for (const Plant *plant = bed.plants; plant < bed.plants + bed.count; plant++) {
        // Each tree changes at a distance of its own, so that no line of change sweeps through the forest,
        // and those that are screened by others change soonest.
        float distance_m = glms_vec3_distance(plant->position, scene->camera.position) *
                           lerp(1, 1.3f, quirk(plant)) * (1 + 1.5f * plant->screened) / detail;
        Lod lod = distance_m > TREES_NEAR_M ? LOD_MIDDLE : LOD_NEAR;
        vec2s hidden = handover(distance_m, lod == LOD_NEAR ? TREES_NEAR_M : TREES_MIDDLE_M);
        draw_tree(scenery, scene, plant, lod, hidden.x, detail);
        draw_tree(scenery, scene, plant, lod + 1, hidden.y, detail);
    }
}

static void draw_sunken(const Shelved *trees, Scene *scene, float hidden, float depth_m) {
    if (hidden < 1) {
        Instance instance = {.pose = {glms_quat_identity(), v3(0, 0, -hidden * depth_m)}};
        shelved_draw(trees, scene, &instance);
    }
}

static void draw_undergrowth(const Scenery *scenery, Scene *scene, Bed bed, float detail, float race_s) {
    for (const Plant *plant = bed.plants; plant < bed.plants + bed.count; plant++) {
        float distance_m = glms_vec3_distance(plant->position, scene->camera.position) / detail;
        float sight_m = glm_min(PLANT_SIGHT_HEIGHTS * plant->height_m, PLANT_SIGHT_LIMIT_M);
        if (distance_m >= sight_m) {
            continue;
        }
        // It grows out of the ground as the camera comes, and so never pops in.
        Instance instance = instance_of(plant, 0.01f + smoothstep(sight_m, 0.7f * sight_m, distance_m));
        float breath = plant_glows(plant) ? 0.85f + 0.15f * sinf(1.3f * race_s + TAU * quirk(plant)) : 0;
        instance.glow = WORLD_GLOW * breath;
        Lod lod = distance_m > PLANT_NEAR_SHARE * sight_m ? LOD_MIDDLE : LOD_NEAR;
        draw_plant(scenery, scene, plant->species, lod, &instance, detail);
        if (plant_glows(plant) && plant->height_m > SMALLEST_LIT_PLANT_M && distance_m < GLOW_LIGHT_M) {
            float strength = 2 * breath * smoothstep(GLOW_LIGHT_M, 0.6f * GLOW_LIGHT_M, distance_m);
            scene_add_light(scene,
                            &(Light){.position = v3_along(plant->position, v3(0, 0, 0.6f), plant->height_m),
                                     .range_m = 6 + 2 * plant->height_m,
                                     .colour = glms_vec3_scale(colour_linear(plant->tint), strength)});
        }
    }
}

static float distance_to_square(vec3s eye, vec2s corner, float size_m) {
    vec2s nearest = v2(clamp(eye.x, corner.x, corner.x + size_m), clamp(eye.y, corner.y, corner.y + size_m));
    return glms_vec2_distance(v3_xy(eye), nearest);
}

static void draw_block(const Scenery *scenery, Scene *scene, const Block *block, float detail, float race_s) {
    float block_m = distance_to_square(scene->camera.position, block->corner, BLOCK_SIDE * CELL_M) / detail;
    if (block_m > TREES_FAR_M) {
        float gone = ramp((1 - HANDOVER_SHARE) * TREES_LAST_M, TREES_LAST_M, block_m);
        draw_sunken(block->sparse, scene, gone, BURIED_DEPTH_M);
        draw_sunken(block->infill, scene, ramp(0.7f * TREES_SPARSE_M, TREES_SPARSE_M, block_m),
                    BURIED_DEPTH_M);
        return;
    }
    float tree_detail = glm_max(detail, TREES_LEAST_DETAIL);
    for (int i = 0; i < BLOCK_CELLS; i++) {
        const Cell *cell = &block->cells[i];
        int row = i / BLOCK_SIDE;
        vec2s corner = glms_vec2_add(block->corner, glms_vec2_scale(v2(i % BLOCK_SIDE, row), CELL_M));
        float distance_m = distance_to_square(scene->camera.position, corner, CELL_M) / detail;
        if (distance_m * detail > TREES_MIDDLE_M * tree_detail) {
            vec2s hidden = handover(distance_m, TREES_FAR_M);
            draw_sunken(cell->far, scene, hidden.x, HIDDEN_DEPTH_M);
            draw_sunken(cell->horizon, scene, hidden.y, HIDDEN_DEPTH_M);
        } else {
            draw_trees(scenery, scene, cell->trees, tree_detail);
        }
        if (distance_m < PLANT_SIGHT_LIMIT_M) {
            draw_undergrowth(scenery, scene, cell->undergrowth, detail, race_s);
        }
    }
}

void scenery_draw(const Scenery *scenery, Scene *scene, float detail, float race_s) {
    for (int i = 0; i < scenery->columns * scenery->rows; i++) {
        draw_block(scenery, scene, &scenery->blocks[i], detail, race_s);
    }
}
