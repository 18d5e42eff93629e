// Whether a failed build would fail on a judge too, which has GCC and Linux's libraries.

/** Linux has these, and WebAssembly's library does not. */
const SYSTEM_CALLS =
  /^(fork|exec[lv]p?e?|popen|pclose|pipe|dup2?|wait(pid)?|kill|alarm|[gs]etrlimit|rlimit|getpid|sig\w+|(set|long)jmp|pthread_\w+|tmpfile|mkstemp|\w+_unlocked|j?thread|mutex|async|future)$/;

const DIFFERENCES = [
  /with exceptions disabled/,
  // The system's headers, or the user's own. One without a folder is a typo, or of Windows.
  /'(.*\/.*|.*intrin\.h|omp\.h|pthread\.h)' file not found/,
  /#\s*include\s*".*\n.*\^/,
  // Only a warning in GCC, or an extension of its own.
  /\[-W[\w+-]+\]/,
  /previous implicit declaration|function signature mismatch/,
  /variable-sized object may not be initialized/,
  /a type specifier is required[^]*\bmain\s*\(/,
  /in asm\b|inline asm/,
  // A name that belongs to the compiler or to the library.
  /error: .*('|symbol: )(std::)?(__|_[A-Z])/,
];

/** Each goes with its excerpt and its notes. */
export function withoutWarnings(messages: string): string {
  const parts = messages.split(/^(?=\S+ (?:warning|error|fatal error): |\d+ \w+ .*generated\.$)/m);
  return parts.filter((part) => !/^(\S+ warning: |\d+ warning)/.test(part)).join("");
}

/** The first error, with its notes. The rest may only follow from it. */
export function firstError(messages: string): string {
  return messages.split(/^(?=.*\berror: )/m).find((part) => /\berror: /.test(part)) ?? messages;
}

/** Whether a header that the program does not include may be all that is missing. */
export function lacksDeclaration(messages: string): boolean {
  return /undeclared|no (member|template|type) named|undefined template|unknown type name/.test(
    firstError(messages),
  );
}

/** Whether the first error may be due to this compiler or its libraries. */
export function mayBeOurs(messages: string, source: string): boolean {
  const error = firstError(messages);
  const name = /error: .*?(?:'|symbol: )(\w+)/.exec(error)?.[1] ?? "";
  if (SYSTEM_CALLS.test(name) || DIFFERENCES.some((sign) => sign.test(error))) return true;
  // A function within a function, which GCC allows in C, and not a missing brace.
  if (/function definition is not allowed/.test(error)) return !messages.includes("expected '}'");
  if (/^\/.*\berror: /.test(error)) return true;
  // Libraries differ in what else a header declares.
  const isClash = /is ambiguous|redefinition of/.test(error) && /^\/.*\bnote: /m.test(error);
  return isClash && !new RegExp(`include\\s*<(${name}|bits/stdc\\+\\+\\.h)>`).test(source);
}
