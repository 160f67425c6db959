// The desert's plants, as flora_build describes them.
#pragma once

#include "art/builder.h"
#include "art/lod.h"
#include "core/random.h"

void cacti_add_saguaro(Builder *builder, Lod lod, int arms);
void cacti_add_prickly_pear(Builder *builder, Lod lod, Colour fruit, Random *random);
void cacti_add_agave(Builder *builder, Lod lod, Random *random);
