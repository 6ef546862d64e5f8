"""Units that students write after numbers. Any other word counts only if a whole column shares it."""

from functools import lru_cache

_SHORT = """
    % ‰ ° °c °f ºc ºf k c f € $ £ ¥ ₹ usd eur gbp zł kr
    nm µm μm um mm cm dm m km in ft yd mi ha mg µg μg g kg lb oz t ml dl l gal cc mol mmol
    ms s sec min h hr d wk mo yr n kn pa kpa mpa atm bar psi mmhg j kj cal kcal w kw kwh
    v mv a ma ω hz khz db ppm ppb mph kph mpg rpm bpm pt deg mb gb sqft
"""
_WORDS = """
    millimeter centimeter meter kilometer millimetre centimetre metre kilometre inch inche foot feet yard mile
    acre gram kilogram pound ounce ton tonne liter litre gallon cup second minute hour day week month year
    degree volt amp ohm watt newton joule calorie dollar euro cent percent point mark unit
    thousand million billion
"""
_KNOWN = frozenset(_SHORT.split() + _WORDS.split())


@lru_cache(maxsize=256)
def singular(unit: str) -> str:
    """A spelling that is the same for "hr" and "Hrs"."""
    unit = unit.rstrip(".")
    if len(unit) <= 2:
        return unit
    unit = unit.lower().removesuffix("s")
    return {"inche": "inch", "feet": "foot"}.get(unit, unit)


@lru_cache(maxsize=256)
def is_unit(text: str) -> bool:
    """Whether this is a known unit, a power of one (m², sq ft) or a ratio of them (mg/L)."""
    parts = text.removeprefix("sq ").replace("·", "/").split("/")
    return all(singular(part.rstrip("^-⁻¹²³23")).lower() in _KNOWN for part in parts)
