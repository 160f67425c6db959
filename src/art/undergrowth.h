// The small plants, as flora_build describes them.
#pragma once

#include "art/builder.h"
#include "art/lod.h"
#include "art/theme_art.h"

void undergrowth_add_tuft(Builder *builder, Random *random);
void undergrowth_add_fern(Builder *builder, Random *random);
void undergrowth_add_flowers(Builder *builder, const PlantArt *art, Lod lod, Random *random);
void undergrowth_add_blooms(Builder *builder, const PlantArt *art, Lod lod, Random *random);
void undergrowth_add_mushrooms(Builder *builder, Lod lod, Random *random);
void undergrowth_add_crystals(Builder *builder, Random *random);
