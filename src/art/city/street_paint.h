// What is painted on a city's streets, or set into them.
#pragma once

#include "art/city/parcels.h"
#include "art/city/paver.h"
#include "art/lod.h"

// Lines, crossings, arrows and manholes, or an alley's cobbles, on one half of a street.
void street_paint_lay(Paver *paver, const Parcels *parcels, const Frontage *frontage, Lod lod);
