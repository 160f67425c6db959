// The ground of a parcel: asphalt, kerbs, pavements, plazas and lawns.
#pragma once

#include "art/city/parcels.h"
#include "art/city/paver.h"
#include "art/lod.h"

// For MATERIAL_ROAD.
void pavements_lay(Paver *paver, const Parcels *parcels, const Parcel *parcel, Lod lod);
// A park's grass and flower beds, for MATERIAL_TERRAIN.
void pavements_lay_lawn(Paver *paver, const Parcels *parcels, const Parcel *parcel);

enum { PARK_MAX_BEDS = 16 };
#define FLOWER_BED_M 2.6f

// The middles of a park's flower beds. Returns how many.
int pavements_flower_beds(const City *city, const Parcel *parcel, vec2s beds[PARK_MAX_BEDS]);
