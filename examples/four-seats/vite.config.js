// Passes the page's requests on to server.js.
export default {
  server: {
    proxy: { '/api': { target: 'http://127.0.0.1:8064', rewrite: (path) => path.slice('/api'.length) } },
  },
};
