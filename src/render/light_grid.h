// Sorts lights into cells of the view, so that a pixel visits only those that can reach it.
#pragma once

#include "render/budget.h"
#include "render/lens.h"
#include "render/scene_lists.h"

#include <glad/gl.h>

// shaders/lights.glsl has the same numbers.
enum { GRID_COLUMNS = 16, GRID_ROWS = 12, GRID_SLICES = 24, GRID_TEXTURE_WIDTH = 1024 };
enum { GRID_CELLS = GRID_COLUMNS * GRID_ROWS * GRID_SLICES, GRID_MAX_ENTRIES = 128 * 1024 };

typedef struct {
    uint32_t words[4];
} GridTexel;

typedef struct {
    GridTexel place; // position relative to the camera, and 1 / range squared
    GridTexel beam;  // colour in the top halves and axis in the bottom halves; then the cone's steepness
} GridLight;

typedef struct {
    GLuint texture;
    int rows; // that it has room for
    GridLight lights[SCENE_MAX_LIGHTS];
    struct {
        uint16_t cell, light;
    } entries[GRID_MAX_ENTRIES];
    int entry_count;
    uint16_t sorted[GRID_MAX_ENTRIES]; // the entries' lights, by cell
    int starts[GRID_CELLS + 1];        // of each cell's run of them
    // What GL gets. A list holds copies of its lights, which saves the shader a fetch for each.
    struct {
        GridTexel cells[GRID_CELLS]; // the texels at which its lights start and end
        GridLight dark;              // an empty cell's
        GridLight lists[GRID_MAX_ENTRIES];
        GridTexel rest_of_row[GRID_TEXTURE_WIDTH];
    } upload;
} LightGrid;

void light_grid_init(LightGrid *grid);
void light_grid_free(LightGrid *grid);
// Fills the grid and binds it for the shaders.
void light_grid_build(LightGrid *grid, const SceneLists *scene, const Lens *lens, const Budget *budget);
