// Lofts a shell's cross-sections into a curved skin.
#pragma once

#include "art/car_design.h"

// The left half. Each vertex's uv is its place among the sections and their points.
Mesh car_shell_loft(const Shell *shell, Detail detail, Arena *arena);
