import { createTheme, type CSSVariablesResolver } from "@mantine/core";
import { t } from "../messages";

export const theme = createTheme({
  colors: {
    dark: [
      "#ededed",
      "#cfcfcf",
      "#ababab",
      "#949494",
      "#363636",
      "#2b2b2b",
      "#1e1e1e",
      "#111111",
      "#0d0d0d",
      "#0a0a0a",
    ],
    amber: [
      "#fffbeb",
      "#fef3c7",
      "#fde68a",
      "#fcd34d",
      "#fbbf24",
      "#f5b014",
      "#d97706",
      "#b45309",
      "#92400e",
      "#78350f",
    ],
  },
  primaryColor: "amber",
  primaryShade: 4,
  autoContrast: true,
  defaultRadius: "md",
  respectReducedMotion: true,
  headings: {
    fontWeight: "750",
    sizes: { h1: { fontSize: "1.6rem" }, h2: { fontSize: "1.15rem" }, h3: { fontSize: "1rem" } },
  },
  components: {
    Card: { defaultProps: { padding: "sm", radius: "lg" } },
    Badge: { defaultProps: { variant: "light", tt: "none", size: "lg", fw: 600 } },
    // Without `role="none"`, a modal's header would be a second banner landmark on the page.
    Modal: {
      defaultProps: { centered: true, attributes: { header: { role: "none" } } },
      styles: { content: { border: "1px solid var(--line)" }, title: { fontWeight: 700 } },
    },
    // The focus placeholder would be a child of the menu that is not a menu item, which ARIA forbids.
    Menu: { defaultProps: { withInitialFocusPlaceholder: false } },
    Chip: { defaultProps: { variant: "light" } },
    CloseButton: { defaultProps: { "aria-label": t.general.close } },
  },
});

export const variables: CSSVariablesResolver = () => ({
  variables: { "--quick": "140ms", "--calm": "300ms", "--accent": "var(--mantine-color-amber-4)" },
  light: {},
  dark: {
    "--surface": "var(--mantine-color-dark-6)",
    "--line": "var(--mantine-color-dark-4)",
    "--mantine-color-amber-light": "#3a2f10",
    "--mantine-color-amber-light-hover": "#4a3c14",
    "--mantine-color-amber-light-color": "var(--mantine-color-amber-3)",
    "--mantine-color-gray-light": "var(--line)",
  },
});
