/** Floating-point numbers in decimals, as C and Python print them: from the exact binary value, with ties to even. */

/** A finite number's magnitude, times 10^places, rounded to a whole number. */
function scaled(value: number, places: number): bigint {
  let numerator = Math.abs(value);
  let denominator = 1n;
  for (; !Number.isInteger(numerator); denominator *= 2n) numerator *= 2;
  const top = BigInt(numerator) * 10n ** BigInt(Math.max(0, places));
  const bottom = denominator * 10n ** BigInt(Math.max(0, -places));
  const whole = top / bottom;
  const twiceLeft = 2n * (top % bottom);
  return twiceLeft > bottom || (twiceLeft === bottom && whole % 2n === 1n) ? whole + 1n : whole;
}

const pointed = (digits: string, places: number): string =>
  places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;

/** `%.Nf`, without the sign. */
export function fixedForm(value: number, places: number): string {
  return pointed(String(scaled(value, places)).padStart(places + 1, "0"), places);
}

function exponentOf(value: number, places: number): number {
  const exponent = Number(Math.abs(value).toExponential(20).split("e")[1]);
  return String(scaled(value, places - exponent)).length > places + 1 ? exponent + 1 : exponent;
}

/** `%.Ne`, without the sign. */
export function exponentForm(value: number, places: number): string {
  const exponent = exponentOf(value, places);
  const digits = String(scaled(value, places - exponent)).padStart(places + 1, "0");
  return `${pointed(digits, places)}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
}

/** `%.Ng`, without the sign. */
export function generalForm(value: number, precision: number, keepsZeros = false): string {
  const places = Math.max(1, precision) - 1;
  const exponent = exponentOf(value, places);
  const text = exponent < -4 || exponent > places ? exponentForm(value, places) : fixedForm(value, places - exponent);
  return keepsZeros || !text.includes(".") ? text : text.replace(/\.?0*(?=e|$)/u, "");
}
