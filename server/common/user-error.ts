/** A reason that the program cannot go on, worded for whoever started it. It is shown without a stack. */
export class UserError extends Error {}
