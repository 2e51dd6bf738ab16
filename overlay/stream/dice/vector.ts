/** x is right, y is down and z is toward the camera. */
export type Vector = readonly [x: number, y: number, z: number];

/** The rows of a rotation matrix. */
export type Rotation = readonly [Vector, Vector, Vector];

export const add = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const scale = (a: Vector, by: number): Vector => [a[0] * by, a[1] * by, a[2] * by];
export const subtract = (a: Vector, b: Vector): Vector => add(a, scale(b, -1));
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const lengthOf = (a: Vector): number => Math.sqrt(dot(a, a));
export const unit = (a: Vector): Vector => scale(a, 1 / lengthOf(a));
export const middleOf = (points: readonly Vector[]): Vector => scale(points.reduce(add), 1 / points.length);

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export const rotate = ([x, y, z]: Rotation, point: Vector): Vector => [dot(x, point), dot(y, point), dot(z, point)];

/** `first`, and then `second`. */
export function combine(first: Rotation, second: Rotation): Rotation {
  const row = ([x, y, z]: Vector): Vector => add(add(scale(first[0], x), scale(first[1], y)), scale(first[2], z));
  return [row(second[0]), row(second[1]), row(second[2])];
}

export function turnAbout(axis: Vector, radians: number): Rotation {
  const [x, y, z] = unit(axis);
  const [sin, cos] = [Math.sin(radians), Math.cos(radians)];
  const rest = 1 - cos;
  return [
    [cos + x * x * rest, x * y * rest - z * sin, x * z * rest + y * sin],
    [y * x * rest + z * sin, cos + y * y * rest, y * z * rest - x * sin],
    [z * x * rest - y * sin, z * y * rest + x * sin, cos + z * z * rest],
  ];
}
