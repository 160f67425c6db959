// Concrete and stone: walls, bridges' decks, abutments and piers, and the ends of an open road.
#pragma once

#include "art/builder.h"
#include "art/theme_art.h"
#include "level/level.h"

// For samples `first` to `first + cells`, in the level's own space. Empty on most roads.
Mesh structures_build(const Level *level, const ThemeArt *art, int first, int cells, Arena *arena);
