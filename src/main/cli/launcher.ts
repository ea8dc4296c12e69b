/** SIGKILL reaches the launcher in bin/ alone. A command that was killed must not go on writing. */
export function isLauncherDead(): boolean {
  const launcher = process.env.QUARTERMASTER_LAUNCHER
  return Boolean(launcher) && Number(launcher) !== process.ppid
}
