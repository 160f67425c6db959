#include "render/light_grid.h"

#include "render/targets.h"

#include <string.h>

// Slices deepen geometrically; the first also takes all that is nearer, and the last all that is further.
static const float first_slice_m = 4;
static const float slices_per_doubling = 3;

enum { TEXELS_PER_LIGHT = 2, FIRST_LIST_TEXEL = GRID_CELLS + TEXELS_PER_LIGHT, LEAST_ROWS = 32 };

void light_grid_init(LightGrid *grid) {
    glGenTextures(1, &grid->texture);
}

void light_grid_free(LightGrid *grid) {
    glDeleteTextures(1, &grid->texture);
}

static uint32_t bits_of(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static bool is_spot(const Light *light) {
    return glms_vec3_norm2(light->direction) > 0;
}

static GridLight pack_light(const Light *light, vec3s eye, float strength) {
    GridLight packed;
    for (int i = 0; i < 3; i++) {
        packed.place.words[i] = bits_of(light->position.raw[i] - eye.raw[i]);
        uint32_t colour = bits_of(fmaxf(light->colour.raw[i] * strength, 1e-9f));
        packed.beam.words[i] = (colour & 0xffff0000) | (uint32_t)((light->direction.raw[i] + 1) * 32767);
    }
    packed.place.words[3] = bits_of(1 / square(light->range_m));
    packed.beam.words[3] = bits_of(is_spot(light) ? 1 / fmaxf(1 - cosf(light->cone_rad), 1e-4f) : 0);
    return packed;
}

static int slice_at(float depth_m) {
    float slice = log2f(fmaxf(depth_m, 1) / first_slice_m) * slices_per_doubling + 1;
    return (int)clamp(slice, 0, GRID_SLICES - 1);
}

static float slice_start_m(int slice) {
    if (slice == GRID_SLICES) {
        return LENS_FAR_M;
    }
    return slice == 0 ? 0 : first_slice_m * exp2f((slice - 1) / slices_per_doubling);
}

// A cell's extent along one axis, measured from the light.
typedef struct {
    float middle, half;
} Span;

static Span span_between(float low, float high, float light) {
    return (Span){(low + high) / 2 - light, (high - low) / 2};
}

static Span tile_span(int tile, int tiles, float spread, vec2s depths_m, float light) {
    float low = (2.0f * tile / tiles - 1) * spread;
    float high = low + 2 * spread / tiles;
    return span_between(low * (low < 0 ? depths_m.y : depths_m.x),
                        high * (high < 0 ? depths_m.x : depths_m.y), light);
}

static float gap_squared(Span span) {
    float gap = fabsf(span.middle) - span.half;
    return gap > 0 ? gap * gap : 0;
}

// A light in the lens's own axes.
typedef struct {
    int index;
    vec3s position, axis;
    float range_m;
    float cone_cos, cone_sin; // both zero where it shines all round
} LocalLight;

// Tries to part the cell from the cone with the plane that lies along the cone's side nearest to it.
static bool cone_touches(const LocalLight *light, Span x, Span y, Span z) {
    vec3s centre = v3(x.middle, y.middle, z.middle);
    vec3s aside = glms_vec3_normalize(v3_along(centre, light->axis, -glms_vec3_dot(centre, light->axis)));
    vec3s outward = v3_along(glms_vec3_scale(aside, light->cone_cos), light->axis, -light->cone_sin);
    vec3s half = v3(x.half, y.half, z.half);
    bool behind = -glms_vec3_dot(centre, light->axis) > glms_vec3_dot(glms_vec3_abs(light->axis), half);
    return !behind && glms_vec3_dot(centre, outward) <= glms_vec3_dot(glms_vec3_abs(outward), half);
}

static void enter_slice(LightGrid *grid, const LocalLight *light, const Lens *lens, int slice) {
    // Only the depths that the light reaches matter, which narrows the cells too.
    vec2s depths_m = v2(fmaxf(slice_start_m(slice), light->position.z - light->range_m),
                        fminf(slice_start_m(slice + 1), light->position.z + light->range_m));
    Span z = span_between(depths_m.x, depths_m.y, light->position.z);
    Span columns[GRID_COLUMNS];
    for (int column = 0; column < GRID_COLUMNS; column++) {
        columns[column] = tile_span(column, GRID_COLUMNS, lens->spread.x, depths_m, light->position.x);
    }
    for (int row = 0; row < GRID_ROWS; row++) {
        Span y = tile_span(row, GRID_ROWS, lens->spread.y, depths_m, light->position.y);
        float left_squared = square(light->range_m) - gap_squared(z) - gap_squared(y);
        for (int column = 0; column < GRID_COLUMNS && left_squared > 0; column++) {
            if (gap_squared(columns[column]) < left_squared && grid->entry_count < GRID_MAX_ENTRIES &&
                (light->cone_cos == 0 || cone_touches(light, columns[column], y, z))) {
                grid->entries[grid->entry_count].cell = (slice * GRID_ROWS + row) * GRID_COLUMNS + column;
                grid->entries[grid->entry_count++].light = light->index;
            }
        }
    }
}

static void enter_light(LightGrid *grid, const Light *light, int index, const Lens *lens) {
    LocalLight local = {
        .index = index, .position = lens_to_local(lens, light->position), .range_m = light->range_m};
    if (is_spot(light) && light->cone_rad < PI / 2) {
        local.axis =
            v3(glms_vec3_dot(light->direction, lens->right), glms_vec3_dot(light->direction, lens->up),
               glms_vec3_dot(light->direction, lens->forward));
        local.cone_cos = cosf(light->cone_rad);
        local.cone_sin = sinf(light->cone_rad);
    }
    int last = slice_at(local.position.z + light->range_m);
    for (int slice = slice_at(local.position.z - light->range_m); slice <= last; slice++) {
        enter_slice(grid, &local, lens, slice);
    }
}

static void sort_entries(LightGrid *grid) {
    memset(grid->starts, 0, sizeof grid->starts);
    for (int i = 0; i < grid->entry_count; i++) {
        grid->starts[grid->entries[i].cell]++;
    }
    for (int cell = 1; cell <= GRID_CELLS; cell++) {
        grid->starts[cell] += grid->starts[cell - 1];
    }
    for (int i = grid->entry_count - 1; i >= 0; i--) {
        grid->sorted[--grid->starts[grid->entries[i].cell]] = grid->entries[i].light;
    }
}

// An earlier neighbour with the same lights, or -1. Near the camera, where cells are small, most have one.
static int find_twin(const LightGrid *grid, int cell) {
    const int *starts = grid->starts;
    int count = starts[cell + 1] - starts[cell];
    const int neighbours[] = {cell - 1, cell - GRID_COLUMNS, cell - GRID_COLUMNS * GRID_ROWS};
    for (int i = 0; i < COUNT_OF(neighbours); i++) {
        int other = neighbours[i];
        if (other >= 0 && starts[other + 1] - starts[other] == count &&
            memcmp(&grid->sorted[starts[other]], &grid->sorted[starts[cell]], count * sizeof(uint16_t)) ==
                0) {
            return other;
        }
    }
    return -1;
}

// Returns how many lights the lists hold in all.
static int write_lists(LightGrid *grid) {
    int listed = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        int twin = find_twin(grid, cell);
        int count = grid->starts[cell + 1] - grid->starts[cell];
        if (twin >= 0) {
            grid->upload.cells[cell] = grid->upload.cells[twin];
            continue;
        }
        uint32_t start = count > 0 ? FIRST_LIST_TEXEL + listed * TEXELS_PER_LIGHT : GRID_CELLS;
        grid->upload.cells[cell] = (GridTexel){{start, start + count * TEXELS_PER_LIGHT}};
        for (int i = 0; i < count; i++) {
            grid->upload.lists[listed++] = grid->lights[grid->sorted[grid->starts[cell] + i]];
        }
    }
    return listed;
}

// A buffer texture would be the natural thing, but it sets no sampler, and llvmpipe compiles a shader afresh
// for whichever one was left bound. It does so too if a texture's height becomes a power of two.
static void upload(LightGrid *grid, int texels) {
    int rows = (texels + GRID_TEXTURE_WIDTH - 1) / GRID_TEXTURE_WIDTH;
    glActiveTexture(GL_TEXTURE0 + UNIT_LIGHTS);
    glBindTexture(GL_TEXTURE_RECTANGLE, grid->texture);
    if (rows > grid->rows) {
        grid->rows = max_int(2 * rows, LEAST_ROWS) | 1;
        glTexImage2D(GL_TEXTURE_RECTANGLE, 0, GL_RGBA32UI, GRID_TEXTURE_WIDTH, grid->rows, 0, GL_RGBA_INTEGER,
                     GL_UNSIGNED_INT, NULL);
        glTexParameteri(GL_TEXTURE_RECTANGLE, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_RECTANGLE, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    glTexSubImage2D(GL_TEXTURE_RECTANGLE, 0, 0, 0, GRID_TEXTURE_WIDTH, rows, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                    &grid->upload);
}

void light_grid_build(LightGrid *grid, const SceneLists *scene, const Lens *lens, const Budget *budget) {
    float distance_m = budget->light_distance_m;
    Volume view = lens_volume(lens);
    grid->entry_count = 0;
    for (int i = 0; i < scene->light_count; i++) {
        Light light = scene->lights[i];
        light.range_m *= budget->light_reach;
        float strength =
            smoothstep(distance_m, 0.7f * distance_m, glms_vec3_distance(light.position, lens->position));
        if (strength > 0 && light.range_m > 0 &&
            volume_touches(&view, (WorldBox){light.position, glms_vec3_broadcast(light.range_m)})) {
            grid->lights[i] = pack_light(&light, lens->position, strength);
            enter_light(grid, &light, i, lens);
        }
    }
    sort_entries(grid);
    upload(grid, FIRST_LIST_TEXEL + write_lists(grid) * TEXELS_PER_LIGHT);
}
