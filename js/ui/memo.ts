import { Component, type FunctionComponent, h } from "preact";

/**
 * A component that is drawn again only when a prop is a different object. preact/compat has one too, but importing
 * that changes the meaning of events everywhere.
 */
export function memo<Props extends object>(view: FunctionComponent<Props>) {
  return class extends Component<Props> {
    shouldComponentUpdate(next: Props) {
      const names = Object.keys({ ...this.props, ...next }) as (keyof Props)[];
      return names.some((name) => next[name] !== this.props[name]);
    }

    render() {
      return h(view, this.props);
    }
  };
}
